export const SEATS = ['p1', 'p2'] as const;
export type Seat = (typeof SEATS)[number];

export const other = (seat: Seat): Seat => (seat === 'p1' ? 'p2' : 'p1');

export const bySeat = <T>(make: (seat: Seat) => T): Record<Seat, T> => ({ p1: make('p1'), p2: make('p2') });
