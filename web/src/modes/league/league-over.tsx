import { href } from "../../lib/route";

export function LeagueOver() {
  return (
    <p class="notice">
      The league is over: its operator has stopped the seasons. Your cards stay yours, and you can still{" "}
      <a href={href("claims")}>claim what you are owed</a>, at any time.
    </p>
  );
}
