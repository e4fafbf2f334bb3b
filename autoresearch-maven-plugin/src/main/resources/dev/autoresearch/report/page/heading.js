import { byId, el, fill, folded, say, setOptions } from "./dom.js";
import { capitalised, moment, percent } from "./format.js";

const CONNECTIONS = {
  lost: "The connection is lost. Trying again… If Maven was restarted, open the new address that it printed.",
  closed: "Maven has ended, so this page no longer changes. To open it again: mvn autoresearch:dashboard",
};

const SESSION_KINDS = { session: "Sessions", archive: "Archived", foreign: "Other tools, unverified" };

export function showFrame({ parts, connection }, backend) {
  say(byId("connection"), CONNECTIONS[connection] ?? "");
  byId("phone-open").hidden = connection !== "live";
  byId("session").hidden = !parts.found;
  byId("nothing").hidden = parts.found !== false;
  const sessions = parts.sessions ?? [];
  fill(
    byId("nothing"),
    el("h1", sessions.length ? "That session is not here" : "No session yet"),
    sessions.length
      ? el("p", "It may have been archived. Choose another from the menu.")
      : el("p", "Start one with ", el("code", "mvn autoresearch:run"), ", and it will appear here."));

  const menu = byId("sessions");
  menu.hidden = sessions.length < (parts.found ? 2 : 1);
  menu.disabled = connection === "closed";
  setOptions(menu, Object.entries(SESSION_KINDS).flatMap(([kind, label]) => {
    const options = sessions.filter(session => session.kind === kind).map(({ id }) => el("option", { value: id }, id));
    return options.length ? [el("optgroup", { label }, options)] : [];
  }));
  menu.value = parts.found ? parts.id : "";
  menu.onchange = () => backend.show(menu.value);
}

export function showHeading({ goal, id, activity, standing }) {
  const gain = standing.total?.gain.gain ?? standing.apparentGain;
  document.title = [gain !== undefined && percent(gain), goal, "autoresearch"].filter(Boolean).join(" · ");
  say(byId("goal"), goal);
  say(byId("state"), capitalised(activity.state));
  byId("state").dataset.state = activity.state;
  const written = activity.written > 0 && activity.state !== "running" && moment(activity.written);
  say(byId("about"), [id !== goal && id, written].filter(Boolean).join(" · "));
}

export function showBanners({ verified, problem, notices }) {
  const banner = (kind, title, text) => el(`div.banner.${kind}`, el("strong", title), " ", folded(text));
  fill(
    byId("banners"),
    problem && banner("bad", "The record ends early.", problem),
    !verified && banner("warn", "Unverified.",
      "Another tool wrote this log. Its model chose what to keep, and this plugin measured and tested none of it."),
    notices.map(notice => banner("warn", "Note.", notice)));
}
