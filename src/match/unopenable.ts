/** Why a stored game cannot be put on the table. It is left as it is. */
export class Unopenable extends Error {
  constructor(readonly why: 'missing' | 'damaged' | 'newer' | 'unavailable') {
    super(why);
  }
}
