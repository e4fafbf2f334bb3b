import { byId, el, fill, svg } from "./dom.js";

/** A reader needs this many light modules round the code. */
const QUIET_ZONE = 4;

export function wirePhone(backend) {
  byId("phone-close").onclick = () => byId("phone").close();
  byId("phone-open").onclick = async () => {
    fill(byId("phone-body"), await backend.invitations().then(invitationsView, error => el("p", error.message)));
    byId("phone").showModal();
  };
}

function invitationsView(invitations) {
  if (invitations.length === 0) {
    return [
      el("p", "Only this machine can reach the dashboard. To open it to your network, start Maven again with:"),
      el("p", el("code", "-Dautoresearch.host=0.0.0.0")),
    ];
  }
  return invitations.map(({ url, size, path }) => {
    const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${size + 2 * QUIET_ZONE} ${size + 2 * QUIET_ZONE}`;
    return el("p.invitation", svg("svg", { viewBox, role: "img", "aria-label": "QR code" }, svg("path", { d: path })), el("code", url));
  });
}
