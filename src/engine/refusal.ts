/** Bad input, with a message written for the referee. Anything else that is thrown is our own fault. */
export class Refusal extends Error {
  override readonly name: string = "Refusal";
}
