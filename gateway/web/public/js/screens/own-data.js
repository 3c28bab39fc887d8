/** A copy of all that is kept about the player, and its erasure. Both are for a banned player too. */
import { forget } from "../api/identity.js";
import { get, request } from "../api/request.js";
import { showDialog } from "../attention.js";
import { action, button, form, submit } from "../controls.js";
import { h } from "../dom.js";
import { passwordField, saveFile } from "./parts.js";

async function save() {
  const file = new Blob([JSON.stringify(await get("/v1/me/export"), null, 2)], { type: "application/json" });
  saveFile(file, "my-data.json");
}

/** Ends a session, or the player. @param {string} path @param {object} [body] */
export async function leave(path, body) {
  await request("DELETE", path, body);
  await forget();
  if (location.hash === "#/sign-in") dispatchEvent(new HashChangeEvent("hashchange"));
  else location.hash = "#/sign-in";
}

/** @param {boolean} hasPassword */
export function ownDataButtons(hasPassword) {
  const erase = () =>
    showDialog(
      "Delete your account?",
      form(
        (values) => leave("/v1/me", values),
        h(
          "p",
          "Your name, address, talk, fish and ratings go for good. In others’ matches you become “Former player”.",
        ),
        h("p.small", "Your moves stay in those matches, and so does any word that you typed to shuffle the pack."),
        hasPassword && passwordField("Password", "current"),
        submit("Delete for good", ".danger"),
      ),
    );
  return [action("Save a copy of my data", save), button("Delete account", erase, ".danger")];
}
