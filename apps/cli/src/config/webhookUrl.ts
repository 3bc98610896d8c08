export const WEBHOOK_ADVICE =
  'A webhook must be an http:// or https:// URL, with no user name in it.';

export function isWebhookUrl(text: string): boolean {
  if (!URL.canParse(text)) return false;
  const { protocol, username, password } = new URL(text);
  return ['http:', 'https:'].includes(protocol) && username + password === '';
}
