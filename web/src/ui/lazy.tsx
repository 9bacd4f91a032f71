import type { ComponentChildren, ComponentType } from "preact";
import { useAttempt } from "../lib/use-attempt";
import { type Task, useTask } from "../lib/use-task";
import { Problem, Waiting } from "./status";

/** A hook that fetches some of the page's code on its first use. The browser then keeps that code. */
export type UseCode<T> = (options?: { enabled: boolean }) => Task<T>;

let parts = 0;

export function codeOnDemand<T>(load: () => Promise<T>): UseCode<T> {
  const key = ["code", ++parts];
  return (options) => useTask(key, load, { ...options, gcTime: Infinity, structuralSharing: false });
}

/**
 * A browser remembers that an import has failed, and a site that was published anew has other file names, so only a
 * reload helps. The host is asked first, because a reload with no connection would lose what still works.
 */
async function reloadIfReachable(): Promise<void> {
  const response = await fetch(location.href, { cache: "reload" }).catch(() => undefined);
  if (!response?.ok) throw new Error("the site still cannot be reached");
  location.reload();
}

/** `what` names the part of the page whose code did not arrive, such as "This screen". */
export function NotLoaded({ what }: { what: string }) {
  const { attempt, problem } = useAttempt();
  return (
    <Problem text={`${what} could not be loaded. ${problem ?? "You may be offline, or the site has been updated."}`}>
      <button onClick={() => attempt(reloadIfReachable)}>Try again</button>
    </Problem>
  );
}

export function WithCode<T>({ code, children }: { code: Task<T>; children: (value: T) => ComponentChildren }) {
  if (code.value !== undefined) return <>{children(code.value)}</>;
  return code.problem ? <NotLoaded what="This screen" /> : <Waiting step="Loading" />;
}

type PropsOf<Export> = Export extends (props: infer Props) => ComponentChildren ? Props & object : never;

/** A component that loads its module when it is first shown, and then renders the export called `name`. */
export function lazy<Module, Name extends keyof Module>(load: () => Promise<Module>, name: Name) {
  const useModule = codeOnDemand(load);
  return (props: PropsOf<Module[Name]>) => (
    <WithCode code={useModule()}>
      {(module) => {
        const Component = module[name] as ComponentType<typeof props>;
        return <Component {...props} />;
      }}
    </WithCode>
  );
}
