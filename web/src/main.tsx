import "./lib/no-eval";
import { QueryClientProvider } from "@tanstack/preact-query";
import { render } from "preact";
import "./styles/base.css";
import "./styles/shell.css";
import "./styles/components.css";
import "./styles/brand.css";
// After the shared styles, so that each game's own come last.
import { queryClient } from "./lib/use-task";
import { App } from "./shell/app";

render(
  <QueryClientProvider client={queryClient}>
    <App />
  </QueryClientProvider>,
  document.getElementById("app") as HTMLElement,
);
