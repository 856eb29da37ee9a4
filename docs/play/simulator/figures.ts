export const whole = (amount: number) => Math.round(amount).toLocaleString('en');

export const percent = (share: number, digits = 1) => `${(share * 100).toFixed(digits)}%`;

export const gamesOf = (count: number) => `${whole(count)} ${count === 1 ? 'game' : 'games'}`;
