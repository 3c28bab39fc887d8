/** The card room inside another site's page. */

export const isFramed = globalThis.self !== globalThis.top;

/** Only the card room may be framed, so a link to any other page opens beside the site. */
export function keepToFrame() {
  addEventListener("click", ({ target }) => {
    const link = target instanceof Element ? target.closest("a") : null;
    if (link && !link.getAttribute("href")?.startsWith("#") && !link.download) link.target = "_blank";
  });
}
