export interface SvgText {
  content: string;
  /** Where its anchor is on the card, counting only translations. The card's middle is x = 0. */
  x: number;
  y: number;
  size: number;
}

type Attributes = Record<string, string | undefined>;

interface OpenElement extends SvgText {
  name: string;
}

/** Nothing here can run a script or load a file. */
const ELEMENTS = new Set(
  "svg g defs use style path rect circle ellipse text tspan clipPath mask pattern stop linearGradient radialGradient".split(
    " ",
  ),
);
const TOKEN = /<(\/?)(\w+)((?: [\w-]+='[^'<&]*')*)(\/?)>|((?:[^<>&]|&(?:amp|lt|gt|quot|#39);)+)/y;
const ENTITIES: Record<string, string> = { "&amp;": "&", "&lt;": "<", "&gt;": ">", "&quot;": '"', "&#39;": "'" };
const NOT_XML = /[^ -\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/u;

function check(holds: boolean, problem: string): asserts holds {
  if (!holds) throw new Error(`Bad SVG: ${problem}`);
}

function readAttributes(source: string): Attributes {
  const pairs = [...source.matchAll(/ ([\w-]+)='([^']*)'/g)].map(([, name, value]) => [name, value]);
  const attributes = Object.fromEntries(pairs);
  check(Object.keys(attributes).length === pairs.length, `a repeated attribute in${source}`);
  check(!source.includes("$"), `an unfilled hole in${source}`);
  return attributes;
}

function openElement(name: string, attributes: Attributes, parent?: OpenElement): OpenElement {
  check(ELEMENTS.has(name), `the element ${name}`);
  const [, dx = 0, dy = 0] = /^translate\((-?\d+) ?(-?\d+)?\)/.exec(attributes.transform ?? "") ?? [];
  return {
    name,
    content: "",
    x: (parent?.x ?? 0) + Number(dx) + Number(attributes.x ?? 0),
    y: (parent?.y ?? 0) + Number(dy) + Number(attributes.y ?? 0),
    size: Number(attributes["font-size"] ?? parent?.size ?? 0),
  };
}

function checkLinks(tags: Attributes[]): void {
  const ids = tags.flatMap(({ id }) => id ?? []);
  check(new Set(ids).size === ids.length, `a repeated id among ${ids}`);
  for (const [name, value = ""] of tags.flatMap(Object.entries)) {
    const link = name === "href" ? value : /^url\((.*)\)$/.exec(value)?.[1];
    check(link === undefined || ids.some((id) => link === `#${id}`), `a link to ${link}`);
  }
}

/** The texts of a picture. Throws unless it is in the small, well-formed part of SVG that the renderers write. */
export function readSvg(svg: string): SvgText[] {
  check(svg.startsWith("<svg xmlns='http://www.w3.org/2000/svg' "), "no root element");
  check(!NOT_XML.test(svg), "a character that XML forbids");
  const open: OpenElement[] = [];
  const tags: Attributes[] = [];
  const texts: SvgText[] = [];
  for (let at = 0; at < svg.length; at = TOKEN.lastIndex) {
    TOKEN.lastIndex = at;
    const token = TOKEN.exec(svg);
    check(token !== null && (at === 0 || open.length > 0), `cannot read ${svg.slice(at, at + 60)}`);
    const [, closes, name, source, empty, characters] = token;
    if (characters) {
      const holder = open.findLast((element) => element.name === "text" || element.name === "style");
      check(holder !== undefined, `stray text ${characters}`);
      holder.content += characters.replace(/&[^;]+;/g, (entity) => ENTITIES[entity]);
    } else if (closes) {
      const element = open.pop();
      check(element?.name === name && !source && !empty, `${name} closes ${element?.name}`);
      if (name === "text") texts.push(element);
    } else {
      const attributes = readAttributes(source);
      const element = openElement(name, attributes, open.at(-1));
      tags.push(attributes);
      if (!empty) open.push(element);
    }
  }
  check(open.length === 0, "an element is not closed");
  checkLinks(tags);
  return texts;
}

/** The large figure in the badge or tile that `label` heads. */
export function figureUnder(texts: SvgText[], label: string): SvgText {
  const heading = texts.find(({ content }) => content === label);
  const below = heading && texts.find(({ x, y }) => x === heading.x && y > heading.y && y < heading.y + 60);
  check(below !== undefined, `nothing under ${label}`);
  return below;
}
