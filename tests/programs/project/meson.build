project('two_languages', 'c', 'fortran')
executable('in_c', '../abi_sampler.c', dependencies: dependency('mpi', language: 'c'))
executable('in_fortran', '../module.f90', dependencies: dependency('mpi', language: 'fortran'))
