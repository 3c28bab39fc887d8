import type { Schemas } from "./types.js";

/** Any of this library's errors. */
export class MansfieldError extends Error {
  override name = "MansfieldError";
}

/** The server said no. Branch on `code`, and show `detail`. */
export class Refused extends MansfieldError {
  override name = "Refused";
  readonly code: string;
  readonly status: number;
  readonly detail: string;

  constructor(readonly problem: Schemas["Problem"]) {
    super(`${problem.detail} (${problem.code})`);
    this.code = problem.code;
    this.status = problem.status;
    this.detail = problem.detail;
  }

  /** For a problem that the server has not put into words. */
  static locally(status: number, code: string, detail: string): Refused {
    return new Refused({ type: "about:blank", title: "", status, code, detail });
  }
}

/** The server did not answer for as long as the client's patience lasted. What was asked may have been done. */
export class Unreachable extends MansfieldError {
  override name = "Unreachable";
}

/** A webhook was not signed with the secret, or not within the last five minutes. */
export class BadSignature extends MansfieldError {
  override name = "BadSignature";
}
