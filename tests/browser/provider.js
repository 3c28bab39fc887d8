// An OpenID Connect provider on the loopback, which holds its client to the secret, the redirect URI and PKCE.
import { createHash, generateKeyPairSync, randomUUID, sign } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

export const CLIENT = { id: "card-room", secret: "a secret/with+signs=" };

const CONSENT = `<!doctype html><title>Provider</title><link rel="icon" href="data:,"><form method="post">
  <label>User <input name="user"></label> <button>Allow</button> <button name="deny" value="on">Deny</button></form>`;

/** `spoilt` holds claims, and a `state`, to give in place of the right ones. */
export async function startProvider() {
  const { publicKey, privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
  const grants = new Map();
  const provider = { spoilt: {}, exchanges: 0, close: () => server.close().closeAllConnections() };

  function idToken({ user, nonce }) {
    const claims = { iss: provider.url, aud: CLIENT.id, sub: user, name: user, nonce, exp: Date.now() / 1000 + 300 };
    const parts = [{ alg: "ES256" }, { ...claims, ...provider.spoilt }];
    const signed = parts.map((part) => Buffer.from(JSON.stringify(part)).toString("base64url")).join(".");
    const signature = sign("sha256", Buffer.from(signed), { key: privateKey, dsaEncoding: "ieee-p1363" });
    return `${signed}.${signature.toString("base64url")}`;
  }

  function consent(asked, { user, deny }) {
    const code = randomUUID();
    grants.set(code, { ...asked, user });
    const outcome = deny ? { error: "access_denied" } : { code };
    return `${asked.redirect_uri}?${new URLSearchParams({ ...outcome, state: provider.spoilt.state ?? asked.state })}`;
  }

  function exchange({ code, code_verifier = "", redirect_uri }, authorization = "") {
    provider.exchanges++;
    const grant = grants.get(code);
    grants.delete(code);
    const client = new URLSearchParams(atob(authorization.slice("Basic ".length)).replace(":", "="));
    if (client.get(CLIENT.id) !== CLIENT.secret) return [401, { error: "invalid_client" }];
    const challenge = createHash("sha256").update(code_verifier).digest("base64url");
    if (grant?.code_challenge !== challenge || grant.redirect_uri !== redirect_uri || !/\bopenid\b/.test(grant.scope))
      return [400, { error: "invalid_grant" }];
    return [200, { token_type: "Bearer", access_token: randomUUID(), id_token: idToken(grant) }];
  }

  const server = createServer(async (request, answer) => {
    const { pathname, searchParams } = new URL(request.url, provider.url);
    const form = Object.fromEntries(new URLSearchParams(await text(request)));
    const json = (status, body) =>
      answer.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
    const at = (path) => provider.url + path;
    switch (`${request.method} ${pathname}`) {
      case "GET /.well-known/openid-configuration":
        return json(200, {
          issuer: provider.url,
          jwks_uri: at("/keys"),
          authorization_endpoint: at("/authorize"),
          token_endpoint: at("/token"),
        });
      case "GET /keys":
        return json(200, { keys: [publicKey.export({ format: "jwk" })] });
      case "GET /authorize":
        return answer.writeHead(200, { "content-type": "text/html" }).end(CONSENT);
      case "POST /authorize":
        return answer.writeHead(303, { location: consent(Object.fromEntries(searchParams), form) }).end();
      case "POST /token":
        return json(...exchange(form, request.headers.authorization));
      default:
        return json(404, {});
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  provider.url = `http://127.0.0.1:${server.address().port}`;
  return provider;
}
