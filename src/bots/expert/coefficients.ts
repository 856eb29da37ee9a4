export const COEFFICIENTS = { network: { direct: [], hidden: [] }, answers: [] };
