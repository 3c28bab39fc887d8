/** A club's members, and what its organisers can change. */
import { post, request } from "../../api/request.js";
import { session } from "../../api/session.js";
import { confirmThen, notify } from "../../attention.js";
import { button, field, form, panel, submit } from "../../controls.js";
import { h } from "../../dom.js";
import { actionFor, peopleList } from "../../people.js";
import { sharedLink } from "../invitation.js";

/** @import { Schemas } from "../../../../api.js" */
/** @typedef {Schemas["Participant"] & { role: Schemas["ClubRole"] }} Member */

const leaveThePage = () => location.assign("#/events");

/** @param {Schemas["Club"]} club @param {Schemas["ClubMember"][]} members @param {() => Promise<unknown>} load */
export function clubMembers({ id, role }, members, load) {
  const path = `/v1/clubs/${id}/members`;
  const make = (/** @type {Member["role"]} */ role) => (/** @type {{ id: string }} */ member) =>
    request("PUT", `${path}/${member.id}`, { role }).then(load);
  const ways = (/** @type {Member} */ member) => {
    if (role !== "organiser" || member.id === session.me?.id) return null;
    if (member.role === "removed") return actionFor("Let back in", member, make("member"));
    if (member.role === "organiser") return actionFor("Make a member", member, make("member"));
    const warning = "No link lets them back in, until an organiser does.";
    const remove = () =>
      confirmThen(`Remove \u2068${member.name}\u2069?`, warning, "Remove", () => make("removed")(member));
    return [
      actionFor("Make organiser", member, make("organiser")),
      button("Remove", remove, ".small", { "aria-label": `Remove ${member.name}` }),
    ];
  };
  const marks = (/** @type {Member} */ member) => member.role !== "member" && h("span.tag", member.role);
  const leave = () =>
    confirmThen("Leave the club?", "Your results stay in its standings.", "Leave", () =>
      request("DELETE", `${path}/me`).then(leaveThePage),
    );
  return panel(
    "Members",
    peopleList(
      members.map(({ player, role }) => ({ ...player, role })),
      marks,
      ways,
    ),
    (role === "member" || role === "organiser") && button("Leave the club", leave, ".small"),
  );
}

/** @param {Schemas["Club"]} club @param {Schemas["Invitation"]} link @param {() => Promise<unknown>} load */
export function clubSettings({ id, name, open }, link, load) {
  const path = `/v1/clubs/${id}`;
  const changeLink = async () => {
    await post(`${path}/invitation`).then(load);
    notify("The old link no longer works, nor do old links to the club’s tournaments. The members stay.");
  };
  const save = (/** @type {Record<string, string>} */ values) =>
    request("PATCH", path, { name: values.name === name ? undefined : values.name }).then(load);
  const [label, warning] = open
    ? ["Make it private", "Only its link will let anyone in, and outsiders will see nothing of it."]
    : ["Open it to all", "Anyone will be able to find it and join, and to see its members, tournaments and standings."];
  const turn = () => confirmThen(`${label}?`, warning, label, () => request("PATCH", path, { open: !open }).then(load));
  const close = () =>
    confirmThen("Close the club?", "Its standings and past tournaments go with it, for good.", "Close the club", () =>
      request("DELETE", path).then(leaveThePage),
    );
  return h(
    "section.panel.invitation",
    { key: "settings" },
    h("h2", "Invite people"),
    sharedLink(link, open ? undefined : changeLink),
    h(
      "details.keeping",
      h("summary", "Change the club"),
      form(
        save,
        h(
          ".inline",
          field("Its name", { name: "name", value: name, required: true, maxlength: 60 }),
          submit("Save", ""),
        ),
      ),
      h("p.row", button(label, turn, ".small"), button("Close the club", close, ".small.danger")),
    ),
  );
}
