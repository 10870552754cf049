! The heat equation on a square with cold edges. Each rank has a band of columns, and updates its interior while
! the halos travel. A sine bump keeps its shape and decays at a known rate, which checks the answer.
!
!     mpifort -O3 heat.f90 -o heat && mpiexec -n 4 ./heat
program heat
  use mpi_f08
  implicit none
  integer, parameter :: side = 512, steps = 100
  double precision, parameter :: rate = 0.2d0, pi = acos(-1d0)
  double precision, allocatable, asynchronous :: band(:, :), next(:, :), previous(:, :)
  double precision :: start, seconds, decay, error
  type(MPI_Request) :: requests(4)
  integer :: rank, ranks, left, right, first, last, step, j

  call MPI_Init()
  call MPI_Comm_rank(MPI_COMM_WORLD, rank)
  call MPI_Comm_size(MPI_COMM_WORLD, ranks)
  left = merge(rank - 1, MPI_PROC_NULL, rank > 0)
  right = merge(rank + 1, MPI_PROC_NULL, rank < ranks - 1)
  first = side*rank/ranks + 1
  last = side*(rank + 1)/ranks
  if (last <= first) error stop 'each rank needs two columns'
  allocate (band(0:side + 1, first - 1:last + 1), next(0:side + 1, first - 1:last + 1), source=0d0)
  do j = first, last
    band(1:side, j) = bump(j)
  end do

  start = MPI_Wtime()
  do step = 1, steps
    call MPI_Irecv(band(1, first - 1), side, MPI_DOUBLE_PRECISION, left, 0, MPI_COMM_WORLD, requests(1))
    call MPI_Irecv(band(1, last + 1), side, MPI_DOUBLE_PRECISION, right, 0, MPI_COMM_WORLD, requests(2))
    call MPI_Isend(band(1, first), side, MPI_DOUBLE_PRECISION, left, 0, MPI_COMM_WORLD, requests(3))
    call MPI_Isend(band(1, last), side, MPI_DOUBLE_PRECISION, right, 0, MPI_COMM_WORLD, requests(4))
    do j = first + 1, last - 1
      call relax(j)
    end do
    call MPI_Waitall(4, requests, MPI_STATUSES_IGNORE)
    call relax(first)
    call relax(last)
    call move_alloc(band, previous)
    call move_alloc(next, band)
    call move_alloc(previous, next)
  end do
  seconds = MPI_Wtime() - start

  decay = (1 - 8*rate*sin(pi/2/(side + 1))**2)**steps
  error = maxval([(maxval(abs(band(1:side, j) - decay*bump(j))), j=first, last)])
  call MPI_Allreduce(MPI_IN_PLACE, error, 1, MPI_DOUBLE_PRECISION, MPI_MAX, MPI_COMM_WORLD)
  if (.not. error < 1d-12) error stop 'the answer is wrong'
  if (rank == 0) print '(i0, a, f7.5, a)', steps, ' steps in ', seconds, ' s, and the answer is right'
  call MPI_Finalize()

contains

  function bump(column)
    integer, intent(in) :: column
    double precision :: bump(side)
    integer :: i
    bump = [(sin(pi*i/(side + 1))*sin(pi*column/(side + 1)), i=1, side)]
  end function

  subroutine relax(j)
    integer, intent(in) :: j
    next(1:side, j) = band(1:side, j) + rate*(band(1:side, j - 1) + band(1:side, j + 1) &
                                              + band(0:side - 1, j) + band(2:side + 1, j) - 4*band(1:side, j))
  end subroutine
end program
