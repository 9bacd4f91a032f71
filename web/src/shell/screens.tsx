import type { ComponentChildren } from "preact";
import { href } from "../lib/route";
import type { Game } from "../mode";
import { MODES } from "../registry";
import { NeedsChain } from "../ui/guards";
import { Page } from "../ui/layout";
import { lazy } from "../ui/lazy";
import { ClaimsPage } from "./claims-page";
import { HomePage } from "./home-page";

export interface ShownScreen {
  game?: Game;
  tab: string;
  view: ComponentChildren;
}

const VerifyPage = lazy(() => import("./verify-page"), "VerifyPage");

const AccountPage = lazy(() => import("./account/account-page"), "AccountPage");
const InvitationPage = lazy(() => import("./account/invitation-page"), "InvitationPage");

/** The screens that belong to no mode. */
const SHARED_SCREENS: Record<string, ComponentChildren> = {
  "/": <HomePage />,
  "/verify": <VerifyPage />,
  "/claims": <ClaimsPage />,
  "/account": <AccountPage />,
  "/invite": <InvitationPage />,
};

const NOT_FOUND = (
  <Page
    title="There is no such page"
    lead={
      <a class="lone-link" href={href()}>
        Go to the home page
      </a>
    }
  />
);

export function screenOf([name = "", ...parts]: string[]): ShownScreen {
  const isId = parts.length === 1 && /^[1-9]\d{0,8}$/.test(parts[0]);
  const shape = `/${name}${(isId ? "/:id" : "/:text").repeat(parts.length)}`;
  const mode = MODES.find(({ screens }) => shape in screens);
  if (!mode) return { tab: name, view: SHARED_SCREENS[shape] ?? NOT_FOUND };

  const { game } = mode;
  const { tab, worksOffline, view } = mode.screens[shape];
  const content = view(parts, Number(parts[0]));
  return { game, tab, view: worksOffline ? content : <NeedsChain game={game}>{content}</NeedsChain> };
}
