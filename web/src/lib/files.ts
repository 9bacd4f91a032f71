import { checkSize, type FileFormat, readFormat } from "../../../src/core/formats";

export async function readFile<T>(format: FileFormat<T>, file: Blob): Promise<T> {
  checkSize(format, file.size);
  return readFormat(format, new Uint8Array(await file.arrayBuffer()));
}

/** A file that is served beside the page, or undefined if there is none. */
export async function fetchSiteFile<T>(format: FileFormat<T>, name: string): Promise<T | undefined> {
  const response = await fetch(`./${name}`, { cache: "no-cache" }).catch(() => undefined);
  // Some hosts answer for a missing file with the page itself.
  if (!response?.ok || response.headers.get("content-type")?.includes("html")) return undefined;
  return readFile(format, await response.blob());
}

export function download(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
