# The native packages that `npm run bench` measures us against.
channels: [conda-forge]
dependencies:
  - kmedoids=0.5
  - scikit-learn=1
  - fastcluster=1
  - r-base=4
  - r-cluster=2
