import { parentPort } from "node:worker_threads";
import { type LabTask, runLabTask } from "../engine";

parentPort?.on("message", (task: LabTask) => parentPort?.postMessage(runLabTask(task)));
