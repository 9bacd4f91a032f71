import "./lib/no-eval";
import { render } from "preact";
import { App } from "./app/app";
import "./styles/base.css";
import "./styles/shell.css";
import "./styles/components.css";
import "./styles/demmortal.css";
import "./styles/pepemon.css";

render(<App />, document.getElementById("app") as HTMLElement);
