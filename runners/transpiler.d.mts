export const location: string;
