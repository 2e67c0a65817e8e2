// The browser's half of phone.py. It takes over a loaded preview page, and draws with the preview's own renderer.
async (emojis) => {
  const { renderMessage } = await import("/messages.js");
  await Promise.all([...document.fonts].map((font) => font.load()));

  // The preview's scripts keep the old elements, and wait for ever on their next request.
  window.fetch = () => new Promise(() => {});
  document.body.replaceWith(document.body.cloneNode(true));
  const surface = document.getElementById("focused-content");

  // Each message would make two of these, which is slow.
  const { DateTimeFormat } = Intl;
  const formats = {};
  Intl.DateTimeFormat = function (...settings) {
    return (formats[JSON.stringify(settings)] ??= new DateTimeFormat(...settings));
  };

  // Loading an image takes milliseconds, so loaded copies of each are kept and used again.
  const images = new Map();
  function keep(pngs) {
    for (const [id, base64] of Object.entries(pngs)) {
      if (images.has(id)) URL.revokeObjectURL(images.get(id).url);
      const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
      images.set(id, { url: URL.createObjectURL(new Blob([bytes], { type: "image/png" })), copies: [] });
    }
  }
  keep(emojis);

  const EMOJI = "\uFFFC";
  const CARD = /((?<![A-Za-z])[AKQJ]|[0-9]+)[\u00A0\u202F\u200D\u2060\uFEFF]*[\uFFFC♠♥♦♣]/g;

  function boxOf([node, offset]) {
    if (node instanceof Element) return node.getBoundingClientRect();
    const range = new Range();
    range.setStart(node, offset);
    range.setEnd(node, offset + 1);
    return [...range.getClientRects()].at(-1);
  }

  function wrappedRanks(block) {
    const walker = document.createTreeWalker(block, NodeFilter.SHOW_TEXT | NodeFilter.SHOW_ELEMENT);
    const places = [];
    let text = "";
    while (walker.nextNode()) {
      const node = walker.currentNode;
      let piece = node.data ?? "";
      if (node.matches?.("img")) piece = EMOJI;
      else if (node.matches?.("br, p, li, small, h1, h2, h3")) piece = "\n";
      for (let offset = 0; offset < piece.length; offset++) places.push([node, offset]);
      text += piece;
    }
    return [...text.matchAll(CARD)].flatMap((card) => {
      const rank = boxOf(places[card.index]);
      const suit = boxOf(places[card.index + card[0].length - 1]);
      return suit.top + suit.height / 2 > rank.bottom ? [card[1]] : [];
    });
  }

  // The preview has only Discord's dark theme. These colours come close to its light one.
  const LIGHT = { bg: "#ffffff", text: "#313338", muted: "#5c5e66", subtle: "#4e5058", control: "#f2f3f5" };

  function theme(light) {
    const { style } = document.documentElement;
    for (const name in LIGHT) style.setProperty(`--discord-${name}`, light ? LIGHT[name] : "");
    if (!light) return;
    for (const part of surface.querySelectorAll(":not(.component-button, .component-button *, a, a *, code)")) {
      if (!part.closest("[class*=badge]")) part.style.color = LIGHT.text;
    }
  }

  async function fillImages(ids) {
    const used = {};
    for (const [place, empty] of [...surface.querySelectorAll("img")].entries()) {
      const id = ids[place];
      const { url, copies } = images.get(id);
      const copy = (used[id] = (used[id] ?? -1) + 1);
      if (copy === copies.length) {
        copies.push(Object.assign(new Image(), { src: url }));
        await copies[copy].decode();
      }
      const image = copies[copy];
      image.className = empty.className;
      const frame = empty.closest(".media-lightbox-trigger");
      if (frame) {
        Object.assign(image, { width: image.naturalWidth, height: image.naturalHeight });
        frame.disabled = false;
      }
      empty.replaceWith(image);
    }
  }

  async function layOut(message) {
    const ids = [];
    const problems = [];
    renderMessage(surface, message, {
      loadAsset: (id) => new Promise(() => ids.push(id)),
      onDiagnostic: (problem) => problems.push(problem.message),
    });
    if (problems.length) throw new Error(problems.join("; "));
    await fillImages(ids);
    const { top, height } = surface.getBoundingClientRect();
    const button = surface.querySelector(".component-row .component-button");
    return [
      Math.round(height + surface.scrollHeight - surface.clientHeight),
      button && Math.round(button.closest(".component-row").getBoundingClientRect().top - top),
      [...surface.querySelectorAll(".text-display, .message-content")].flatMap(wrappedRanks),
    ];
  }

  window.phone = {
    async measure(json) {
      const [messages, pngs] = JSON.parse(json);
      keep(pngs);
      const layouts = [];
      for (const message of messages) layouts.push(await layOut(message));
      return JSON.stringify(layouts);
    },
    async paint(light) {
      theme(light);
      await Promise.all([...surface.querySelectorAll("img")].map((image) => image.decode()));
    },
  };
}
