import { ArrowUp, Square } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../lib/base/translate";
import { Engine } from "./engine";
import { useTyped } from "./use-typed";

/** What browsers report for a key that an input method has taken. */
const IME_KEY = 229;

export function Composer({
  threadId,
  onSend,
  onStop,
  onEnter,
  above,
}: {
  threadId: string;
  /** For Enter with nothing typed. */
  onEnter?(): unknown;
  above?(text: string): ComponentChildren;
  onSend(text: string): Promise<boolean>;
  onStop?(): unknown;
}) {
  const [text, setText] = useTyped(threadId);
  const box = useRef<HTMLTextAreaElement>(null);

  // Also whenever the focus has gone with a button, such as Confirm with its card.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) box.current?.focus({ preventScroll: true });
  });
  useLayoutEffect(() => box.current?.focus(), []);

  async function submit(event: Event) {
    event.preventDefault();
    const typed = box.current?.value ?? "";
    if (!typed.trim()) return;
    setText("");
    box.current?.focus();
    if (!(await onSend(typed))) setText((since) => typed + since);
  }

  function onKeyDown(event: KeyboardEvent) {
    // In Chinese input, Enter picks a candidate.
    if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.keyCode === IME_KEY)
      return;
    // A key that is held down must not confirm what it has just proposed.
    if (!box.current?.value.trim() && !event.repeat) onEnter?.();
    submit(event);
  }

  return (
    <>
      {text.trim() && above?.(text)}
      <form class="composer" onSubmit={submit}>
        <textarea
          ref={box}
          aria-label={t`Message`}
          placeholder={t`Ask, or type an event`}
          rows={1}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
          onKeyDown={onKeyDown}
        />
        <div class="composer-row">
          <Engine />
          {onStop && (
            <button type="button" onClick={onStop}>
              <Square size={10} fill="currentColor" /> {t`Stop`}
            </button>
          )}
          <button type="submit" class="primary round" aria-label={t`Send`} data-idle={!text.trim()}>
            <ArrowUp size={16} />
          </button>
        </div>
      </form>
    </>
  );
}
