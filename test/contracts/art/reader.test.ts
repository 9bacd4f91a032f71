import { expect } from "chai";
import { readMetadata } from "../../support/metadata";
import { readSvg } from "../../support/svg";

const svg = (content: string) => `<svg xmlns='http://www.w3.org/2000/svg' width='1'>${content}</svg>`;
const dataUri = (type: string, content: string | Buffer) =>
  `data:${type};base64,${Buffer.from(content).toString("base64")}`;

describe("the tests' reader of metadata", () => {
  it("finds text where it stands", () => {
    const [text] = readSvg(
      svg("<g transform='translate(-5 7)' font-size='9'><text y='3'>a&lt;<tspan>b</tspan></text></g>"),
    );
    expect(text).to.include({ content: "a<b", x: -5, y: 10, size: 9 });
  });

  it("refuses SVG that is ill-formed, active or incomplete", () => {
    const contents = [
      "<g>",
      "<g></text>",
      "</svg><svg>",
      "<text>a&b</text>",
      "<text>a<b</text>",
      "<text>\u0001</text>",
      "<text>\uFFFF</text>",
      "<g x='1' x='2'/>",
      "<g x='$0'/>",
      "$0",
      "<script/>",
      "<use href='#gone'/>",
      "<g fill='url(#gone)'/>",
      "<g id='a'/><g id='a'/>",
    ];
    for (const content of contents) expect(() => readSvg(svg(content)), content).to.throw("Bad SVG");
  });

  it("refuses a URI of another type, loose Base64 and bytes that are not UTF-8", () => {
    const json = JSON.stringify({ name: "a", description: "b", image: dataUri("image/svg+xml", svg("")) });
    expect(readMetadata(dataUri("application/json", json)).name).to.equal("a");
    expect(() => readMetadata(dataUri("text/plain", json))).to.throw("Not a data URI");
    expect(() => readMetadata(`${dataUri("application/json", json)} `)).to.throw("Not a data URI");
    expect(() => readMetadata(dataUri("application/json", Buffer.from([0x22, 0xff, 0x22])))).to.throw("utf-8");
  });
});
