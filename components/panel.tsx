import "./panel.css";
import { History, Maximize2, Settings, SquarePen } from "lucide-preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../lib/base/translate";
import { ask } from "../lib/platform/messages";
import { IN_TAB, openInTab, openSettings } from "../lib/platform/pages";
import type { ThreadPeek } from "../lib/platform/peek";
import { useView } from "./calendar/use-view";
import { Chat } from "./chat/chat";
import { ThreadList } from "./chat/thread-list";
import { useShownThread } from "./chat/use-shown-thread";
import { Welcome } from "./chat/welcome/welcome";
import { Alert, IconButton } from "./controls";
import { useAnswer, useLazy } from "./hooks";
import { WithPreferences } from "./preferences";
import { Conflicts } from "./sync/conflicts";
import { SignedOut } from "./sync/signed-out";
import { LinkImport } from "./transfer/link-import";

const TABS = ["Chat", "Calendar"] as const;
const NAMES = { Chat: t`Chat`, Calendar: t`Calendar` };
type Tab = (typeof TABS)[number];

function Tabs({ tab, onChange }: { tab: Tab; onChange(tab: Tab): void }) {
  function onKeyDown({ key }: KeyboardEvent) {
    if (key !== "ArrowLeft" && key !== "ArrowRight") return;
    const other = tab === "Chat" ? "Calendar" : "Chat";
    onChange(other);
    document.getElementById(`tab-${other}`)?.focus();
  }
  return (
    <div role="tablist" onKeyDown={onKeyDown}>
      {TABS.map((name) => (
        <button
          key={name}
          type="button"
          role="tab"
          id={`tab-${name}`}
          aria-selected={name === tab}
          tabIndex={name === tab ? 0 : -1}
          onClick={() => onChange(name)}
        >
          {NAMES[name]}
        </button>
      ))}
    </div>
  );
}

const WIDE = matchMedia("(min-width: 800px)");

/** A page that was opened as a tab, while there is room for both. */
function useWide() {
  const [wide, setWide] = useState(WIDE.matches);
  useLayoutEffect(() => WIDE.addEventListener("change", () => setWide(WIDE.matches)), []);
  return wide && location.search === IN_TAB;
}

export function Panel({ peek }: { peek?: ThreadPeek }) {
  const [tab, setTab] = useState<Tab>("Chat");
  const [listing, setListing] = useState(false);
  const wide = useWide();
  const view = useView(wide ? "Week" : "Agenda");
  const showTab = (next: Tab) => {
    setTab(next);
    setListing(false);
  };
  const { threadId, show, error } = useShownThread(peek?.threadId, () => showTab("Chat"));
  const { value: link } = useAnswer("link", {});
  useLayoutEffect(() => void (link && setTab("Calendar")), [link]);
  useAnswer("freshen", {});
  const CalendarTab = useLazy(() => import("./calendar/calendar-tab"))?.CalendarTab;
  const calendar = CalendarTab && (
    <CalendarTab view={view} threadId={threadId ?? ""} onThread={show} />
  );
  const chat = (
    <>
      {listing && <ThreadList current={threadId} onOpen={show} />}
      {threadId && (
        <Chat
          key={threadId}
          threadId={threadId}
          hidden={listing}
          unused={threadId === peek?.threadId && peek.unused}
          empty={Welcome}
        />
      )}
    </>
  );

  return (
    <WithPreferences>
      <header class="bar">
        {wide ? (
          <h1>
            <img src="/icon/128.png" alt="" width={20} height={20} /> Pencil In
          </h1>
        ) : (
          <>
            <h1 class="spoken">Pencil In</h1>
            <Tabs tab={tab} onChange={showTab} />
          </>
        )}
        <IconButton
          icon={SquarePen}
          label={t`New chat`}
          onClick={() => show(crypto.randomUUID())}
        />
        <IconButton
          icon={History}
          label={t`Chat history`}
          onClick={() => {
            setListing(tab !== "Chat" || !listing);
            setTab("Chat");
          }}
        />
        {!wide && <IconButton icon={Maximize2} label={t`Open in a tab`} onClick={openInTab} />}
        <IconButton icon={Settings} label={t`Settings`} onClick={openSettings} />
      </header>
      <main>
        <Alert>{error}</Alert>
        <SignedOut />
        <Conflicts />
        {wide ? (
          <div class="beside">
            <section aria-label={NAMES.Calendar}>{calendar}</section>
            <section aria-label={NAMES.Chat}>{chat}</section>
          </div>
        ) : (
          <>
            <div role="tabpanel" aria-labelledby="tab-Chat" hidden={tab !== "Chat"}>
              {chat}
            </div>
            <div role="tabpanel" aria-labelledby="tab-Calendar" hidden={tab !== "Calendar"}>
              {tab === "Calendar" && calendar}
            </div>
          </>
        )}
        {link && <LinkImport key={link} link={link} onClose={() => ask("dropLink", {})} />}
      </main>
    </WithPreferences>
  );
}
