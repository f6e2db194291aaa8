/** Ends the command with a message and no stack trace. */
export class Failure extends Error {
  /** @param {string} message @param {number} exitCode */
  constructor(message, exitCode = 1) {
    super(message);
    this.exitCode = exitCode;
  }
}

/** @param {string} message */
export const badUsage = (message) => new Failure(`sixface: ${message}\nSee sixface --help.`, 2);

/** Keeps a user's or a program's text from steering the terminal. @param {string} text */
export const printable = (text) => text.replace(/[^\P{Cc}\n\t]/gu, "�");
