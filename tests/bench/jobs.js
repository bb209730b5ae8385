// What is measured, against which peer, and the least ratio of the peer's time to ours that we aim for.

const THREE = ['s1', 'segment', 'optdigits'];
const FIVE = [...THREE, 'letter10k', 'blobs8k'];

/**
 * `task` names the function that the peer and we each run. `quality` is what both report: a cost should be no more than
 * 0.1% above the peer's, the `least` cost no higher, a `value` equal to it, and trustworthiness no more
 * than .005 below it. With `sameStart` the peer starts from Block-KM's medoids, not from random ones.
 */
export const jobs = [
  { name: 'fasterpam-euclidean', task: 'fasterpam', distance: 'euclidean', sets: FIVE, seeds: 10, target: 2, mean: 4 },
  { name: 'fasterpam-manhattan', task: 'fasterpam', distance: 'manhattan', sets: FIVE, seeds: 10, target: 2, mean: 4 },
  { name: 'auto', task: 'auto', distance: 'euclidean', sets: FIVE, seeds: 3, target: 2, quality: 'least' },
  { name: 'fasterpam-gower', task: 'gower', distance: 'gower', peer: 'R', sets: ['adult5k'], seeds: 5, target: 30 },
  { name: 'block-km', task: 'alternate', distance: 'manhattan', sets: ['s1', 'letter5k'], seeds: 5, target: 20 },
  {
    name: 'block-km-same-start',
    task: 'alternate',
    distance: 'manhattan',
    sets: ['s1', 'letter5k'],
    seeds: 5,
    target: 20,
    sameStart: true,
  },
  { name: 'pam', task: 'pam', distance: 'euclidean', peer: 'R', sets: ['segment'], seeds: 3, target: 5 },
  { name: 'kmeans', task: 'kmeans', distance: 'euclidean', sets: [...THREE, 'letter'], seeds: 30, target: 2 },
  { name: 'ward', task: 'ward', distance: 'euclidean', sets: THREE, seeds: 3, target: 2, quality: 'value' },
  { name: 'average', task: 'average', distance: 'euclidean', sets: THREE, seeds: 3, target: 2, quality: 'value' },
  {
    name: 'silhouette-euclidean',
    task: 'silhouette',
    distance: 'euclidean',
    sets: THREE,
    seeds: 5,
    target: 2,
    quality: 'value',
  },
  {
    name: 'silhouette-manhattan',
    task: 'silhouette',
    distance: 'manhattan',
    sets: ['s1', 'optdigits', 'letter5k'],
    seeds: 5,
    target: 20,
    quality: 'value',
  },
  { name: 'tsne', task: 'tsne', distance: 'euclidean', sets: ['segment'], seeds: 1, target: 4, quality: 'trust' },
];
