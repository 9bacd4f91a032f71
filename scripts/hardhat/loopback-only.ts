// The shipped settings name public relays, and a relay's failure is silent. So a test that would ask one must fail.
const realFetch = globalThis.fetch;
const refused: string[] = [];

globalThis.fetch = (input, init) => {
  const { hostname, href } = new URL(input instanceof Request ? input.url : input);
  if (/^(127(\.\d+){3}|localhost|\[::1\])$/.test(hostname)) return realFetch(input, init);
  refused.push(href);
  return Promise.reject(new TypeError("fetch failed"));
};

export function requireLoopbackOnly(): void {
  if (refused.length > 0) throw new Error(`the test tried to reach ${refused.splice(0).join(", ")}`);
}
