! Times an 8-byte message between two ranks from C and from both Fortran modules. The three take turns in short
! rounds, so that they meet the same machine, and the medians are printed.
!
!     mpifort -O2 pingpong.f90 pingpong.c -o pingpong && mpiexec -n 2 ./pingpong

subroutine rally_with_mpi(rank, trips)
  use mpi
  implicit none
  integer :: rank, trips, trip, e
  real(8) :: value = 0
  do trip = 1, trips
    if (rank == 0) call MPI_Send(value, 1, MPI_DOUBLE_PRECISION, 1, 0, MPI_COMM_WORLD, e)
    call MPI_Recv(value, 1, MPI_DOUBLE_PRECISION, 1 - rank, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE, e)
    if (rank == 1) call MPI_Send(value, 1, MPI_DOUBLE_PRECISION, 0, 0, MPI_COMM_WORLD, e)
  end do
end subroutine

subroutine rally_with_mpi_f08(rank, trips)
  use mpi_f08
  implicit none
  integer :: rank, trips, trip
  real(8) :: value = 0
  do trip = 1, trips
    if (rank == 0) call MPI_Send(value, 1, MPI_DOUBLE_PRECISION, 1, 0, MPI_COMM_WORLD)
    call MPI_Recv(value, 1, MPI_DOUBLE_PRECISION, 1 - rank, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE)
    if (rank == 1) call MPI_Send(value, 1, MPI_DOUBLE_PRECISION, 0, 0, MPI_COMM_WORLD)
  end do
end subroutine

program pingpong
  use mpi_f08
  implicit none
  interface
    subroutine rally_in_c(rank, trips) bind(c)
      use, intrinsic :: iso_c_binding, only: c_int
      integer(c_int), value :: rank, trips
    end subroutine
  end interface
  integer, parameter :: rounds = 101, trips = 10000
  character(len=7), parameter :: names(3) = ['C      ', 'mpi    ', 'mpi_f08']
  real(8) :: seconds(rounds, 3), began
  integer :: rank, round, language

  call MPI_Init()
  call MPI_Comm_rank(MPI_COMM_WORLD, rank)
  do round = 1, rounds
    do language = 1, 3
      began = MPI_Wtime()
      if (language == 1) call rally_in_c(rank, trips)
      if (language == 2) call rally_with_mpi(rank, trips)
      if (language == 3) call rally_with_mpi_f08(rank, trips)
      seconds(round, language) = (MPI_Wtime() - began) / (2 * trips)
    end do
  end do
  do language = 1, 3
    if (rank == 0) print '(a, f8.1, a)', names(language), 1d9 * median(seconds(:, language)), ' ns one way'
  end do
  call MPI_Finalize()

contains
  real(8) function median(values)
    real(8), intent(in) :: values(:)
    integer :: i
    median = minval(values, mask=[(2 * count(values <= values(i)) > size(values), i = 1, size(values))])
  end function
end program
