/** Input that breaks a rule or a format. The message names the field or the value. */
export class InputError extends Error {
  override readonly name: string = "InputError";
}
