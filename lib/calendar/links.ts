import type { Details } from "./event";

export const VIDEO_WANTED = "wanted";

const MEETING_HOSTS =
  /(?:^|\.)(?:zoom\.(?:us|com)|zoomgov\.com|teams\.cloud\.microsoft|meet\.google\.com|teams\.(?:microsoft|live)\.com|webex\.com|whereby\.com|meet\.jit\.si|meeting\.tencent\.com|voovmeeting\.com|vc\.feishu\.cn|meeting\.dingtalk\.com)$/;

const ADDRESS = /(https?:\/\/[^\s<>"，。）]*[^\s<>"，。）.,;:!?)\]])/i;

/** Web addresses alone, so that a `javascript:` one never becomes a link. */
export const webAddress = (text: string) =>
  /^https?:\/\//i.test(text) ? URL.parse(text)?.href : undefined;

/** The text in pieces, of which the web addresses have an `href`. */
export const linkSpans = (whole: string) =>
  whole.split(ADDRESS).flatMap((text) => (text ? { text, href: webAddress(text) } : []));

const linksIn = (text = "") =>
  linkSpans(text.replaceAll("&amp;", "&")).flatMap(({ href }) => (href ? new URL(href) : []));

export const meetingLinkIn = (text?: string) =>
  linksIn(text).find(({ hostname }) => MEETING_HOSTS.test(hostname))?.href;

/** A known meeting service anywhere in the event, or any address given as its place. */
export const meetingLink = ({ location, notes, url, video = "" }: Details) =>
  webAddress(video) ??
  meetingLinkIn([location, url, notes].join(" ")) ??
  linksIn(location)[0]?.href;
