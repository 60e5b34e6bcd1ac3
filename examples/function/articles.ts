export interface Article {
  keywords: string[];
  text: string;
}

export const ARTICLES: Article[] = [
  { keywords: ['return', 'refund'], text: 'You can return an item within 30 days.' },
  { keywords: ['shipping', 'delivery'], text: 'Shipping is free on orders over $50.' },
  { keywords: ['warranty', 'repair'], text: 'The warranty covers faults for two years.' },
];
