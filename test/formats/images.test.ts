import { expect } from "chai";
import { sha256 } from "ethers";
import path from "node:path";
import { readSafeSvg } from "../../src/core/ops/safe-svg";
import { loadSetImages } from "../../src/entries/ops";
import { cardSetFormat, InputError, readFormat } from "../../src/entries/sdk";
import { BASE_URL, disc, folderWith, PNG, svgOf } from "../support/images";
import { TOY_SET } from "../support/toy-set";

async function load(image: string, images: object, files: Record<string, unknown>) {
  const set = { format: "fairdeck-card-set", version: 2, images, designs: [{ ...TOY_SET.designs[0], image }] };
  const parsed = readFormat(cardSetFormat, JSON.stringify(set));
  return (await loadSetImages(parsed, path.join(folderWith(files), "set.json"))).designs[0].image;
}

describe("a card set's images", () => {
  it("get the URL of the file as the disk spells it, however the base URL and the folder are typed", async () => {
    const images = { folder: ".\\art\\", baseUrl: " HTTPS://Art.example/glade " };
    expect(await load("red fox #1.png", images, { "art/Red Fox #1.PNG": PNG })).to.eql({
      url: `${BASE_URL}Red%20Fox%20%231.PNG`,
      sha256: sha256(PNG),
    });
  });

  const hosted = { baseUrl: BASE_URL };
  const refusals: [string, object, unknown, RegExp][] = [
    ["a.png", {}, PNG, /only an SVG of at most 8192 bytes .* needs a base URL/],
    ["a.svg", {}, svgOf(" ".repeat(8192)), /only an SVG of at most 8192 bytes/],
    ["a.jpg", hosted, PNG, /it is not a valid JPG file, but a PNG/],
    ["a.png", hosted, PNG.subarray(0, 40), /its end is missing/],
    ["a.jpg", hosted, Buffer.from("ffd8ffe00010", "hex"), /its end is missing/],
    ["a.gif", hosted, "GIF89a cut", /its end is missing/],
    ["a.webp", hosted, "RIFF\x40\0\0\0WEBPVP8 ", /its end is missing/],
    ["a.png", hosted, "<html>", /it is not a valid PNG file/],
    ["a.png", hosted, Buffer.concat([PNG], 2 ** 21 + 1), /larger than the limit of 2 MiB/],
    ["a.html", hosted, "<html>", /designs\[0\].image must end in .png/],
    ["art/a.png", hosted, PNG, /designs\[0\].image must be a file's name alone/],
    ["a.png", { ...hosted, folder: "elsewhere" }, PNG, /elsewhere.a.png: there is no such file/],
    ["a.png", { baseUrl: "http://art.example" }, PNG, /baseUrl must start with https/],
    ["a.png", { baseUrl: "ipfs://CID" }, PNG, /baseUrl must start with https/],
    ["a.png", { baseUrl: "https://art.example/?key=1" }, PNG, /no login, space, \? or #/],
  ];
  for (const [name, images, content, message] of refusals) {
    it(`are refused with ${message}`, () =>
      expect(load(name, images, { [name]: content })).to.be.rejectedWith(InputError, message));
  }
});

describe("an SVG", () => {
  it("passes byte for byte as drawing programs save it", () => {
    const prolog = `\uFEFF<?xml version="1.0" encoding="UTF-8"?>\r\n<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd">`;
    const content = `<metadata/><sodipodi:namedview xmlns:sodipodi="urn:s"/><style>a{fill:red}</style><use href="#a"/><text>é</text>`;
    expect(readSafeSvg(Buffer.from(prolog + svgOf(content)))).to.equal(prolog + svgOf(content));
  });

  const unsafe = {
    "the element": [
      svgOf("<g><script>1</script></g>"),
      svgOf('<s:script xmlns:s="http://www.w3.org/2000/svg"/>'),
      svgOf("<foreignObject/>"),
    ],
    "the attribute": [svgOf('<g onload="1"/>')],
    "a link": [svgOf('<use href="&#106;avascript:1"/>'), svgOf('<image xlink:href="data:image/svg+xml;base64,AA"/>')],
    "an animation": [svgOf('<set attributeName="xlink:href" to="javascript:1"/>')],
    "the namespace": [svgOf('<form xmlns="http://www.w3.org/1999/&#120;html"/>')],
    "the instruction": [`<?xml version="1.0"?><?xml-stylesheet href="a.xsl"?>${disc("red")}`],
    "a DOCTYPE": [`<!DOCTYPE svg [<!ATTLIST svg onload CDATA "1">]>${disc("red")}`],
    "not UTF-8": [`<?xml version="1.0" encoding="ISO-2022-JP"?>${disc("red")}`],
    "not a well-formed": [svgOf("<g>"), ""],
    "starts with <svg xmlns": ["<svg/>"],
  };
  for (const [cause, files] of Object.entries(unsafe)) {
    it(`is refused for "${cause}"`, () => {
      for (const file of files) expect(() => readSafeSvg(Buffer.from(file)), file).to.throw(InputError, cause);
    });
  }
});
