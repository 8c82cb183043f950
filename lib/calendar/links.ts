import type { Details } from "./event";

const MEETING_HOSTS =
  /(?:^|\.)(?:zoom\.(?:us|com)|zoomgov\.com|teams\.cloud\.microsoft|meet\.google\.com|teams\.(?:microsoft|live)\.com|webex\.com|whereby\.com|meet\.jit\.si|meeting\.tencent\.com|voovmeeting\.com|vc\.feishu\.cn|meeting\.dingtalk\.com)$/;

/** Web addresses alone, so that a `javascript:` one never becomes a link. */
const linksIn = (text = "") =>
  (text.match(/https?:\/\/[^\s<>"，。）]+/gi) ?? []).flatMap(
    (link) => URL.parse(link.replace(/[.,;:!?)\]]+$/, "")) ?? [],
  );

export const pageLink = ({ url }: Details) => linksIn(url)[0]?.href;

export const meetingLinkIn = (text?: string) =>
  linksIn(text).find(({ hostname }) => MEETING_HOSTS.test(hostname))?.href;

/** A known meeting service anywhere in the event, or any address given as its place. */
export const meetingLink = ({ location, notes, url }: Details) =>
  meetingLinkIn([location, url, notes].join(" ")) ?? linksIn(location)[0]?.href;
