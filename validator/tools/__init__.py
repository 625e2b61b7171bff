"""The released import path of `validator.batch.cluster`."""
