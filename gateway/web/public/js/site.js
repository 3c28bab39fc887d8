/** The operator's name and icon, which the gateway has written into the page. */

export const SITE_NAME = document.querySelector("meta[property='og:site_name']")?.getAttribute("content") ?? "";
export const SITE_ICON = document.getElementById("icon")?.getAttribute("href") ?? "";
