import { Check, Copy } from "lucide-preact";
import { useState } from "preact/hooks";
import { t } from "../lib/base/translate";
import { Alert } from "./controls";
import { useAttempt } from "./hooks";

export function CopyButton({ text, label }: { text: string; label: string }) {
  const [copied, setCopied] = useState<string>();
  const { error, attempt } = useAttempt();
  const copy = async () => (await attempt(navigator.clipboard.writeText(text))) && setCopied(text);
  return (
    <>
      <button type="button" class="quiet copy" title={text} onClick={copy}>
        {copied === text ? <Check size={14} /> : <Copy size={14} />}{" "}
        {copied === text ? t`Copied` : label}
      </button>
      <Alert>{error}</Alert>
    </>
  );
}
