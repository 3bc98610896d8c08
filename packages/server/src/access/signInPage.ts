import type { RequestContext } from '../context.js';

const POLICY =
  "default-src 'none'; style-src 'unsafe-inline'; img-src data:; form-action 'self'; " +
  "base-uri 'none'; frame-ancestors 'none'";

/** The form has no action, so the browser keeps the pet and the moment that the address names. */
const PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="dark light">
<link rel="icon" href="data:,">
<title>Sign in · Tidepet</title>
<style>
  body { margin: 0; background: light-dark(#f5f9fc, #050d18); color: light-dark(#12344d, #dcedf7) }
  main { max-width: 30em; margin: 15vh auto; padding: 0 20px; font: 16px/1.5 system-ui, sans-serif }
  h1 { font-size: 22px; font-weight: 600 }
  form { display: grid; grid-template-columns: minmax(0, 1fr) auto; gap: 8px }
  label { grid-column: 1 / -1 }
  input, button { padding: 10px 14px; font: inherit }
</style>
<main>
  <h1>Sign in to see this pet</h1>
  <p>These pets are private, and a copied link does not carry the token that opens them.</p>
  <p>Run <code>tidepet ui</code> where Tidepet is running, or ask whoever runs it. Paste the link
  that it prints here, and you will go on to the pet and the moment that you asked for.</p>
  <form>
    <label for="token">Link or token</label>
    <input id="token" name="token" required autofocus autocomplete="off" spellcheck="false">
    <button>Sign in</button>
  </form>
  <!-- refusal -->
</main>
</html>
`;

const REFUSAL = '<p role="alert">That was not the link or the token of this server.</p>';

/** What a browser that has no token is shown in place of the UI. */
export function signInPage(context: RequestContext): Response {
  const hasTried = context.req.query('token') !== undefined;
  return context.html(PAGE.replace('<!-- refusal -->', hasTried ? REFUSAL : ''), 401, {
    'Content-Security-Policy': POLICY,
    'WWW-Authenticate': 'Bearer',
    'Cache-Control': 'no-store',
  });
}

/** The token in the address, which is a whole link if one was pasted into the sign-in page. */
export function linkedToken(context: RequestContext): string | undefined {
  const given = context.req.query('token')?.trim();
  if (given === undefined || !URL.canParse(given)) return given;
  return new URL(given).searchParams.get('token') ?? given;
}
