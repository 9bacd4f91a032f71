import type { ComponentChildren } from "preact";
import type { Progress, Task } from "../lib/use-task";
import { Branded } from "./branded";
import { Icon } from "./icon";

export function Waiting({ step = "Reading the chain", done }: Progress) {
  return (
    <div class="waiting" role="status">
      {done === undefined && <span class="spinner" aria-hidden="true" />}
      <span>
        <Branded text={step} />…
      </span>
      {done !== undefined && <progress value={done} aria-label={step} />}
    </div>
  );
}

export function Problem({ text, children }: { text?: string; children?: ComponentChildren }) {
  if (text === undefined) return null;
  return (
    <div class="problem" role="alert">
      <Icon name="warning" />
      <p>
        <Branded text={text} />
      </p>
      {children}
    </div>
  );
}

interface LoadedProps<T> {
  task: Task<T>;
  /** What to say while the task itself says nothing. */
  step?: string;
  children: (value: T) => ComponentChildren;
}

/** Shows a task's progress, then its value or its problem. A value that could not be read again is marked as old. */
export function Loaded<T>({ task, step, children }: LoadedProps<T>) {
  if (task.value !== undefined) {
    return (
      <>
        {task.problem && (
          <p class="note">
            <Icon name="warning" /> This could not be brought up to date. <Branded text={task.problem} />
          </p>
        )}
        {children(task.value)}
      </>
    );
  }
  if (task.problem === undefined) return <Waiting step={task.step ?? step} done={task.done} />;
  return (
    <Problem text={task.problem}>
      <button onClick={task.retry}>Try again</button>
    </Problem>
  );
}

export function Empty({ children }: { children: ComponentChildren }) {
  return <div class="empty">{children}</div>;
}
