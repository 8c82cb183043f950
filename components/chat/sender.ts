export interface Sender {
  onSend(text: string): unknown;
}
