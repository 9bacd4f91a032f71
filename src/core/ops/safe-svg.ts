// A browser that opens an SVG as a page runs its scripts, with all that the site has stored, guests' keys included.
import { parseXml, type XmlDocument, XmlDocumentType, XmlElement, XmlProcessingInstruction } from "@rgrove/parse-xml";
import { InputError } from "../engine";
import { showValue } from "../formats";

const SVG_NAMESPACE = "http://www.w3.org/2000/svg";
/** The only namespaces besides SVG in which browsers run scripts. */
const ACTIVE_NAMESPACE = /www\.w3\.org\/(1999\/xhtml|1998\/Math\/MathML|1999\/XSL)/i;
const ACTIVE_ELEMENT = /^(script|foreignObject|a|handler|listener|iframe|embed|object)$/i;
const HELD_IN_THE_FILE = /^(#|data:image\/(png|jpe?g|gif|webp);base64,)/;
/** In any other encoding, a browser could read the markup differently from this check. */
const ASCII_COMPATIBLE = /^(utf-8|us-ascii|iso-8859-1|windows-1252)$/i;

const withoutPrefix = (name: string) => name.slice(name.indexOf(":") + 1);

function faultOfAttribute(fullName: string, value: string): string | undefined {
  const name = withoutPrefix(fullName);
  if (/^on/i.test(name) || fullName === "xml:base") return `the attribute ${showValue(fullName)}`;
  if (fullName.startsWith("xmlns") && ACTIVE_NAMESPACE.test(value)) return `the namespace ${showValue(value)}`;
  if (name === "href" && !HELD_IN_THE_FILE.test(value)) return `a link to ${showValue(value)}`;
  const isAnimated = name === "attributeName" && /^(href|on)/i.test(withoutPrefix(value.trim()));
  return isAnimated ? `an animation of ${showValue(value)}` : undefined;
}

function* faultsIn(document: XmlDocument): Generator<string | undefined> {
  const nodes: unknown[] = [...document.children];
  for (const node of nodes) {
    if (node instanceof XmlProcessingInstruction && node.name !== "xpacket")
      yield `the instruction ${showValue(node.name)}`;
    if (node instanceof XmlDocumentType && node.internalSubset) yield "a DOCTYPE with declarations of its own";
    if (!(node instanceof XmlElement)) continue;
    if (ACTIVE_ELEMENT.test(withoutPrefix(node.name))) yield `the element ${showValue(node.name)}`;
    for (const [name, value] of Object.entries(node.attributes)) yield faultOfAttribute(name, value);
    for (const child of node.children) nodes.push(child);
  }
}

function parse(text: string): XmlDocument {
  try {
    return parseXml(text, { preserveDocumentType: true });
  } catch (cause) {
    throw new InputError(`it is not a well-formed SVG: ${(cause as Error).message.split("\n")[0]}`, { cause });
  }
}

/** Gives the text of an SVG, byte for byte, unless it is broken or could run a script. */
export function readSafeSvg(bytes: Uint8Array): string {
  const text = Buffer.from(bytes).toString("utf8");
  const [, encoding = "utf-8"] = /^\uFEFF?<\?xml[^>]*?encoding\s*=\s*["']([^"']*)/.exec(text) ?? [];
  if (!Buffer.from(text).equals(bytes) || text.includes("\0") || !ASCII_COMPATIBLE.test(encoding)) {
    throw new InputError("it is not UTF-8 text; save it as UTF-8");
  }
  const document = parse(text);
  if (document.root?.name !== "svg" || document.root.attributes.xmlns !== SVG_NAMESPACE) {
    throw new InputError(`browsers show it only if it starts with <svg xmlns="${SVG_NAMESPACE}">`);
  }
  for (const fault of faultsIn(document)) {
    if (fault === undefined) continue;
    throw new InputError(`it has ${fault}, which could run a script or load a file; export it as a plain SVG or a PNG`);
  }
  return text;
}
