/** One text as different editors save it. */
export function savedForms(text: string): Record<string, Uint8Array> {
  const utf16 = (content: string) => Buffer.from(content, "utf16le");
  return {
    "a BOM": Buffer.from(`\uFEFF${text}`),
    "UTF-16 LE": utf16(`\uFEFF${text}`),
    "UTF-16 BE": utf16(`\uFEFF${text}`).swap16(),
    CRLF: Buffer.from(text.replaceAll("\n", "\r\n")),
    "a chat's backticks": Buffer.from(`\`\`\`json\n${text}\n\`\`\`\n`),
    "blank lines and stray spaces": Buffer.from(`\n\n ${text.replaceAll("\n", " \t\n\n  ")}\n\n`),
  };
}
