import "./dialog.css";
import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../lib/base/translate";
import { IconButton } from "./controls";

/** The second half of a double click would answer the question that the first half brought up. */
function ignoreSecondClick(click: MouseEvent) {
  if (click.detail < 2 || !(click.target instanceof Element && click.target.closest("button")))
    return;
  click.preventDefault();
  click.stopPropagation();
}

export function Dialog({
  title,
  onClose,
  children,
}: {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    // A dialog that is removed, not closed, does not give the focus back by itself.
    return () =>
      void setTimeout(
        () =>
          document.activeElement === document.body &&
          opener instanceof HTMLElement &&
          opener.focus(),
      );
  }, []);
  // The browser would close it on Escape, before its owner could ask about a filled form.
  useLayoutEffect(() => {
    function onKeyDown(press: KeyboardEvent) {
      if (press.key !== "Escape" || press.isComposing) return;
      press.preventDefault();
      onClose();
    }
    document.addEventListener("keydown", onKeyDown);
    return () => document.removeEventListener("keydown", onKeyDown);
  });
  return (
    <dialog ref={dialog} aria-labelledby={id} onClose={onClose} onClickCapture={ignoreSecondClick}>
      <header>
        <h2 id={id}>{title}</h2>
        <IconButton icon={X} label={t`Close`} onClick={onClose} />
      </header>
      {children}
    </dialog>
  );
}
