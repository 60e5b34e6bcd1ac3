export { Levenshtein as default } from 'autoevals';
