! Tutti's modules. The lines between at signs are filled in from the table.

! What `mpi` and `mpi_f08` both have.
module mpi_f08_types
  use, intrinsic :: iso_c_binding, only: c_int
  implicit none
  private :: c_int

  type, bind(c) :: MPI_Status
    integer(c_int) :: count_lo, count_hi_and_cancelled
    integer(c_int) :: MPI_SOURCE, MPI_TAG, MPI_ERROR
  end type

type, bind(c) :: MPI_Comm
  integer(c_int) :: MPI_VAL
end type
interface operator(==)
  elemental logical function MPI_Comm_eq(a, b)
    import
    type(MPI_Comm), intent(in) :: a, b
  end function
end interface
interface operator(/=)
  elemental logical function MPI_Comm_neq(a, b)
    import
    type(MPI_Comm), intent(in) :: a, b
  end function
end interface
type, bind(c) :: MPI_Group
  integer(c_int) :: MPI_VAL
end type
interface operator(==)
  elemental logical function MPI_Group_eq(a, b)
    import
    type(MPI_Group), intent(in) :: a, b
  end function
end interface
interface operator(/=)
  elemental logical function MPI_Group_neq(a, b)
    import
    type(MPI_Group), intent(in) :: a, b
  end function
end interface
type, bind(c) :: MPI_Datatype
  integer(c_int) :: MPI_VAL
end type
interface operator(==)
  elemental logical function MPI_Datatype_eq(a, b)
    import
    type(MPI_Datatype), intent(in) :: a, b
  end function
end interface
interface operator(/=)
  elemental logical function MPI_Datatype_neq(a, b)
    import
    type(MPI_Datatype), intent(in) :: a, b
  end function
end interface
type, bind(c) :: MPI_File
  integer(c_int) :: MPI_VAL
end type
interface operator(==)
  elemental logical function MPI_File_eq(a, b)
    import
    type(MPI_File), intent(in) :: a, b
  end function
end interface
interface operator(/=)
  elemental logical function MPI_File_neq(a, b)
    import
    type(MPI_File), intent(in) :: a, b
  end function
end interface
type, bind(c) :: MPI_Errhandler
  integer(c_int) :: MPI_VAL
end type
interface operator(==)
  elemental logical function MPI_Errhandler_eq(a, b)
    import
    type(MPI_Errhandler), intent(in) :: a, b
  end function
end interface
interface operator(/=)
  elemental logical function MPI_Errhandler_neq(a, b)
    import
    type(MPI_Errhandler), intent(in) :: a, b
  end function
end interface
type, bind(c) :: MPI_Op
  integer(c_int) :: MPI_VAL
end type
interface operator(==)
  elemental logical function MPI_Op_eq(a, b)
    import
    type(MPI_Op), intent(in) :: a, b
  end function
end interface
interface operator(/=)
  elemental logical function MPI_Op_neq(a, b)
    import
    type(MPI_Op), intent(in) :: a, b
  end function
end interface
type, bind(c) :: MPI_Info
  integer(c_int) :: MPI_VAL
end type
interface operator(==)
  elemental logical function MPI_Info_eq(a, b)
    import
    type(MPI_Info), intent(in) :: a, b
  end function
end interface
interface operator(/=)
  elemental logical function MPI_Info_neq(a, b)
    import
    type(MPI_Info), intent(in) :: a, b
  end function
end interface
type, bind(c) :: MPI_Win
  integer(c_int) :: MPI_VAL
end type
interface operator(==)
  elemental logical function MPI_Win_eq(a, b)
    import
    type(MPI_Win), intent(in) :: a, b
  end function
end interface
interface operator(/=)
  elemental logical function MPI_Win_neq(a, b)
    import
    type(MPI_Win), intent(in) :: a, b
  end function
end interface
type, bind(c) :: MPI_Message
  integer(c_int) :: MPI_VAL
end type
interface operator(==)
  elemental logical function MPI_Message_eq(a, b)
    import
    type(MPI_Message), intent(in) :: a, b
  end function
end interface
interface operator(/=)
  elemental logical function MPI_Message_neq(a, b)
    import
    type(MPI_Message), intent(in) :: a, b
  end function
end interface
type, bind(c) :: MPI_Session
  integer(c_int) :: MPI_VAL
end type
interface operator(==)
  elemental logical function MPI_Session_eq(a, b)
    import
    type(MPI_Session), intent(in) :: a, b
  end function
end interface
interface operator(/=)
  elemental logical function MPI_Session_neq(a, b)
    import
    type(MPI_Session), intent(in) :: a, b
  end function
end interface
type, bind(c) :: MPI_Request
  integer(c_int) :: MPI_VAL
end type
interface operator(==)
  elemental logical function MPI_Request_eq(a, b)
    import
    type(MPI_Request), intent(in) :: a, b
  end function
end interface
interface operator(/=)
  elemental logical function MPI_Request_neq(a, b)
    import
    type(MPI_Request), intent(in) :: a, b
  end function
end interface

  interface
    subroutine MPI_Sizeof(x, size, ierror)
      type(*), intent(in) :: x(..)
      integer :: size
      integer, optional :: ierror
    end subroutine
    subroutine MPI_Status_f2f08(f_status, f08_status, ierror)
      import
      integer, intent(in) :: f_status(5)
      type(MPI_Status) :: f08_status
      integer, optional :: ierror
    end subroutine
    subroutine MPI_Status_f082f(f08_status, f_status, ierror)
      import
      type(MPI_Status), intent(in) :: f08_status
      integer :: f_status(5)
      integer, optional :: ierror
    end subroutine
  end interface
end module

module mpi
  use, intrinsic :: iso_c_binding, only: c_ptr
  use mpi_f08_types
  implicit none
  private :: c_ptr

      INTEGER MPI_VERSION
      PARAMETER (MPI_VERSION=5)
      INTEGER MPI_SUBVERSION
      PARAMETER (MPI_SUBVERSION=0)
      INTEGER MPI_MAX_DATAREP_STRING
      PARAMETER (MPI_MAX_DATAREP_STRING=127)
      INTEGER MPI_MAX_ERROR_STRING
      PARAMETER (MPI_MAX_ERROR_STRING=511)
      INTEGER MPI_MAX_INFO_KEY
      PARAMETER (MPI_MAX_INFO_KEY=254)
      INTEGER MPI_MAX_INFO_VAL
      PARAMETER (MPI_MAX_INFO_VAL=1023)
      INTEGER MPI_MAX_LIBRARY_VERSION_STRING
      PARAMETER (MPI_MAX_LIBRARY_VERSION_STRING=8191)
      INTEGER MPI_MAX_OBJECT_NAME
      PARAMETER (MPI_MAX_OBJECT_NAME=127)
      INTEGER MPI_MAX_PORT_NAME
      PARAMETER (MPI_MAX_PORT_NAME=255)
      INTEGER MPI_MAX_PROCESSOR_NAME
      PARAMETER (MPI_MAX_PROCESSOR_NAME=127)
      INTEGER MPI_MAX_STRINGTAG_LEN
      PARAMETER (MPI_MAX_STRINGTAG_LEN=255)
      INTEGER MPI_MAX_PSET_NAME_LEN
      PARAMETER (MPI_MAX_PSET_NAME_LEN=255)
      INTEGER MPI_BSEND_OVERHEAD
      PARAMETER (MPI_BSEND_OVERHEAD=96)
      INTEGER MPI_SUCCESS
      PARAMETER (MPI_SUCCESS=0)
      INTEGER MPI_ERR_BUFFER
      PARAMETER (MPI_ERR_BUFFER=1)
      INTEGER MPI_ERR_COUNT
      PARAMETER (MPI_ERR_COUNT=2)
      INTEGER MPI_ERR_TYPE
      PARAMETER (MPI_ERR_TYPE=3)
      INTEGER MPI_ERR_TAG
      PARAMETER (MPI_ERR_TAG=4)
      INTEGER MPI_ERR_COMM
      PARAMETER (MPI_ERR_COMM=5)
      INTEGER MPI_ERR_RANK
      PARAMETER (MPI_ERR_RANK=6)
      INTEGER MPI_ERR_REQUEST
      PARAMETER (MPI_ERR_REQUEST=19)
      INTEGER MPI_ERR_ROOT
      PARAMETER (MPI_ERR_ROOT=7)
      INTEGER MPI_ERR_GROUP
      PARAMETER (MPI_ERR_GROUP=8)
      INTEGER MPI_ERR_OP
      PARAMETER (MPI_ERR_OP=9)
      INTEGER MPI_ERR_TOPOLOGY
      PARAMETER (MPI_ERR_TOPOLOGY=10)
      INTEGER MPI_ERR_DIMS
      PARAMETER (MPI_ERR_DIMS=11)
      INTEGER MPI_ERR_ARG
      PARAMETER (MPI_ERR_ARG=12)
      INTEGER MPI_ERR_UNKNOWN
      PARAMETER (MPI_ERR_UNKNOWN=13)
      INTEGER MPI_ERR_TRUNCATE
      PARAMETER (MPI_ERR_TRUNCATE=14)
      INTEGER MPI_ERR_OTHER
      PARAMETER (MPI_ERR_OTHER=15)
      INTEGER MPI_ERR_INTERN
      PARAMETER (MPI_ERR_INTERN=16)
      INTEGER MPI_ERR_PENDING
      PARAMETER (MPI_ERR_PENDING=18)
      INTEGER MPI_ERR_IN_STATUS
      PARAMETER (MPI_ERR_IN_STATUS=17)
      INTEGER MPI_ERR_ACCESS
      PARAMETER (MPI_ERR_ACCESS=20)
      INTEGER MPI_ERR_AMODE
      PARAMETER (MPI_ERR_AMODE=21)
      INTEGER MPI_ERR_ASSERT
      PARAMETER (MPI_ERR_ASSERT=53)
      INTEGER MPI_ERR_BAD_FILE
      PARAMETER (MPI_ERR_BAD_FILE=22)
      INTEGER MPI_ERR_BASE
      PARAMETER (MPI_ERR_BASE=46)
      INTEGER MPI_ERR_CONVERSION
      PARAMETER (MPI_ERR_CONVERSION=23)
      INTEGER MPI_ERR_DISP
      PARAMETER (MPI_ERR_DISP=52)
      INTEGER MPI_ERR_DUP_DATAREP
      PARAMETER (MPI_ERR_DUP_DATAREP=24)
      INTEGER MPI_ERR_FILE_EXISTS
      PARAMETER (MPI_ERR_FILE_EXISTS=25)
      INTEGER MPI_ERR_FILE_IN_USE
      PARAMETER (MPI_ERR_FILE_IN_USE=26)
      INTEGER MPI_ERR_FILE
      PARAMETER (MPI_ERR_FILE=27)
      INTEGER MPI_ERR_INFO_KEY
      PARAMETER (MPI_ERR_INFO_KEY=29)
      INTEGER MPI_ERR_INFO_NOKEY
      PARAMETER (MPI_ERR_INFO_NOKEY=31)
      INTEGER MPI_ERR_INFO_VALUE
      PARAMETER (MPI_ERR_INFO_VALUE=30)
      INTEGER MPI_ERR_INFO
      PARAMETER (MPI_ERR_INFO=28)
      INTEGER MPI_ERR_IO
      PARAMETER (MPI_ERR_IO=32)
      INTEGER MPI_ERR_KEYVAL
      PARAMETER (MPI_ERR_KEYVAL=48)
      INTEGER MPI_ERR_LOCKTYPE
      PARAMETER (MPI_ERR_LOCKTYPE=47)
      INTEGER MPI_ERR_NAME
      PARAMETER (MPI_ERR_NAME=33)
      INTEGER MPI_ERR_NO_MEM
      PARAMETER (MPI_ERR_NO_MEM=34)
      INTEGER MPI_ERR_NOT_SAME
      PARAMETER (MPI_ERR_NOT_SAME=35)
      INTEGER MPI_ERR_NO_SPACE
      PARAMETER (MPI_ERR_NO_SPACE=36)
      INTEGER MPI_ERR_NO_SUCH_FILE
      PARAMETER (MPI_ERR_NO_SUCH_FILE=37)
      INTEGER MPI_ERR_PORT
      PARAMETER (MPI_ERR_PORT=38)
      INTEGER MPI_ERR_QUOTA
      PARAMETER (MPI_ERR_QUOTA=39)
      INTEGER MPI_ERR_READ_ONLY
      PARAMETER (MPI_ERR_READ_ONLY=40)
      INTEGER MPI_ERR_RMA_ATTACH
      PARAMETER (MPI_ERR_RMA_ATTACH=56)
      INTEGER MPI_ERR_RMA_CONFLICT
      PARAMETER (MPI_ERR_RMA_CONFLICT=49)
      INTEGER MPI_ERR_RMA_RANGE
      PARAMETER (MPI_ERR_RMA_RANGE=55)
      INTEGER MPI_ERR_RMA_SHARED
      PARAMETER (MPI_ERR_RMA_SHARED=57)
      INTEGER MPI_ERR_RMA_SYNC
      PARAMETER (MPI_ERR_RMA_SYNC=50)
      INTEGER MPI_ERR_SERVICE
      PARAMETER (MPI_ERR_SERVICE=41)
      INTEGER MPI_ERR_SIZE
      PARAMETER (MPI_ERR_SIZE=51)
      INTEGER MPI_ERR_SPAWN
      PARAMETER (MPI_ERR_SPAWN=42)
      INTEGER MPI_ERR_UNSUPPORTED_DATAREP
      PARAMETER (MPI_ERR_UNSUPPORTED_DATAREP=43)
      INTEGER MPI_ERR_UNSUPPORTED_OPERATION
      PARAMETER (MPI_ERR_UNSUPPORTED_OPERATION=44)
      INTEGER MPI_ERR_WIN
      PARAMETER (MPI_ERR_WIN=45)
      INTEGER MPI_ERR_RMA_FLAVOR
      PARAMETER (MPI_ERR_RMA_FLAVOR=58)
      INTEGER MPI_ERR_PROC_ABORTED
      PARAMETER (MPI_ERR_PROC_ABORTED=76)
      INTEGER MPI_ERR_VALUE_TOO_LARGE
      PARAMETER (MPI_ERR_VALUE_TOO_LARGE=77)
      INTEGER MPI_ERR_SESSION
      PARAMETER (MPI_ERR_SESSION=75)
      INTEGER MPI_ERR_ERRHANDLER
      PARAMETER (MPI_ERR_ERRHANDLER=80)
      INTEGER MPI_ERR_ABI
      PARAMETER (MPI_ERR_ABI=81)
      INTEGER MPI_ERR_LASTCODE
      PARAMETER (MPI_ERR_LASTCODE=1073741823)
      INTEGER MPI_MODE_APPEND
      PARAMETER (MPI_MODE_APPEND=128)
      INTEGER MPI_MODE_CREATE
      PARAMETER (MPI_MODE_CREATE=1)
      INTEGER MPI_MODE_DELETE_ON_CLOSE
      PARAMETER (MPI_MODE_DELETE_ON_CLOSE=16)
      INTEGER MPI_MODE_EXCL
      PARAMETER (MPI_MODE_EXCL=64)
      INTEGER MPI_MODE_RDONLY
      PARAMETER (MPI_MODE_RDONLY=2)
      INTEGER MPI_MODE_RDWR
      PARAMETER (MPI_MODE_RDWR=8)
      INTEGER MPI_MODE_SEQUENTIAL
      PARAMETER (MPI_MODE_SEQUENTIAL=256)
      INTEGER MPI_MODE_UNIQUE_OPEN
      PARAMETER (MPI_MODE_UNIQUE_OPEN=32)
      INTEGER MPI_MODE_WRONLY
      PARAMETER (MPI_MODE_WRONLY=4)
      INTEGER MPI_MODE_NOCHECK
      PARAMETER (MPI_MODE_NOCHECK=1024)
      INTEGER MPI_MODE_NOPRECEDE
      PARAMETER (MPI_MODE_NOPRECEDE=8192)
      INTEGER MPI_MODE_NOPUT
      PARAMETER (MPI_MODE_NOPUT=4096)
      INTEGER MPI_MODE_NOSTORE
      PARAMETER (MPI_MODE_NOSTORE=2048)
      INTEGER MPI_MODE_NOSUCCEED
      PARAMETER (MPI_MODE_NOSUCCEED=16384)
      INTEGER MPI_ANY_SOURCE
      PARAMETER (MPI_ANY_SOURCE=-2)
      INTEGER MPI_ANY_TAG
      PARAMETER (MPI_ANY_TAG=-1)
      INTEGER MPI_PROC_NULL
      PARAMETER (MPI_PROC_NULL=-1)
      INTEGER MPI_ROOT
      PARAMETER (MPI_ROOT=-3)
      INTEGER MPI_UNDEFINED
      PARAMETER (MPI_UNDEFINED=-32766)
      INTEGER MPI_THREAD_SINGLE
      PARAMETER (MPI_THREAD_SINGLE=0)
      INTEGER MPI_THREAD_FUNNELED
      PARAMETER (MPI_THREAD_FUNNELED=1)
      INTEGER MPI_THREAD_SERIALIZED
      PARAMETER (MPI_THREAD_SERIALIZED=2)
      INTEGER MPI_THREAD_MULTIPLE
      PARAMETER (MPI_THREAD_MULTIPLE=3)
      INTEGER MPI_ORDER_C
      PARAMETER (MPI_ORDER_C=56)
      INTEGER MPI_ORDER_FORTRAN
      PARAMETER (MPI_ORDER_FORTRAN=57)
      INTEGER MPI_DISTRIBUTE_NONE
      PARAMETER (MPI_DISTRIBUTE_NONE=123)
      INTEGER MPI_DISTRIBUTE_BLOCK
      PARAMETER (MPI_DISTRIBUTE_BLOCK=121)
      INTEGER MPI_DISTRIBUTE_CYCLIC
      PARAMETER (MPI_DISTRIBUTE_CYCLIC=122)
      INTEGER MPI_DISTRIBUTE_DFLT_DARG
      PARAMETER (MPI_DISTRIBUTE_DFLT_DARG=-49767)
      INTEGER MPI_COMBINER_NAMED
      PARAMETER (MPI_COMBINER_NAMED=1)
      INTEGER MPI_COMBINER_DUP
      PARAMETER (MPI_COMBINER_DUP=2)
      INTEGER MPI_COMBINER_CONTIGUOUS
      PARAMETER (MPI_COMBINER_CONTIGUOUS=3)
      INTEGER MPI_COMBINER_VECTOR
      PARAMETER (MPI_COMBINER_VECTOR=4)
      INTEGER MPI_COMBINER_HVECTOR
      PARAMETER (MPI_COMBINER_HVECTOR=6)
      INTEGER MPI_COMBINER_INDEXED
      PARAMETER (MPI_COMBINER_INDEXED=7)
      INTEGER MPI_COMBINER_HINDEXED
      PARAMETER (MPI_COMBINER_HINDEXED=9)
      INTEGER MPI_COMBINER_INDEXED_BLOCK
      PARAMETER (MPI_COMBINER_INDEXED_BLOCK=10)
      INTEGER MPI_COMBINER_HINDEXED_BLOCK
      PARAMETER (MPI_COMBINER_HINDEXED_BLOCK=19)
      INTEGER MPI_COMBINER_STRUCT
      PARAMETER (MPI_COMBINER_STRUCT=12)
      INTEGER MPI_COMBINER_SUBARRAY
      PARAMETER (MPI_COMBINER_SUBARRAY=13)
      INTEGER MPI_COMBINER_DARRAY
      PARAMETER (MPI_COMBINER_DARRAY=14)
      INTEGER MPI_COMBINER_F90_REAL
      PARAMETER (MPI_COMBINER_F90_REAL=15)
      INTEGER MPI_COMBINER_F90_COMPLEX
      PARAMETER (MPI_COMBINER_F90_COMPLEX=16)
      INTEGER MPI_COMBINER_F90_INTEGER
      PARAMETER (MPI_COMBINER_F90_INTEGER=17)
      INTEGER MPI_COMBINER_RESIZED
      PARAMETER (MPI_COMBINER_RESIZED=18)
      INTEGER MPI_COMBINER_VALUE_INDEX
      PARAMETER (MPI_COMBINER_VALUE_INDEX=20)
      INTEGER MPI_TYPECLASS_INTEGER
      PARAMETER (MPI_TYPECLASS_INTEGER=2)
      INTEGER MPI_TYPECLASS_REAL
      PARAMETER (MPI_TYPECLASS_REAL=1)
      INTEGER MPI_TYPECLASS_COMPLEX
      PARAMETER (MPI_TYPECLASS_COMPLEX=3)
      INTEGER MPI_IDENT
      PARAMETER (MPI_IDENT=0)
      INTEGER MPI_CONGRUENT
      PARAMETER (MPI_CONGRUENT=1)
      INTEGER MPI_SIMILAR
      PARAMETER (MPI_SIMILAR=2)
      INTEGER MPI_UNEQUAL
      PARAMETER (MPI_UNEQUAL=3)
      INTEGER MPI_CART
      PARAMETER (MPI_CART=2)
      INTEGER MPI_GRAPH
      PARAMETER (MPI_GRAPH=1)
      INTEGER MPI_DIST_GRAPH
      PARAMETER (MPI_DIST_GRAPH=3)
      INTEGER MPI_COMM_TYPE_SHARED
      PARAMETER (MPI_COMM_TYPE_SHARED=1)
      INTEGER MPI_COMM_TYPE_HW_UNGUIDED
      PARAMETER (MPI_COMM_TYPE_HW_UNGUIDED=3)
      INTEGER MPI_COMM_TYPE_HW_GUIDED
      PARAMETER (MPI_COMM_TYPE_HW_GUIDED=2)
      INTEGER MPI_COMM_TYPE_RESOURCE_GUIDED
      PARAMETER (MPI_COMM_TYPE_RESOURCE_GUIDED=4)
      INTEGER MPI_LOCK_EXCLUSIVE
      PARAMETER (MPI_LOCK_EXCLUSIVE=234)
      INTEGER MPI_LOCK_SHARED
      PARAMETER (MPI_LOCK_SHARED=235)
      INTEGER MPI_WIN_FLAVOR_CREATE
      PARAMETER (MPI_WIN_FLAVOR_CREATE=1)
      INTEGER MPI_WIN_FLAVOR_ALLOCATE
      PARAMETER (MPI_WIN_FLAVOR_ALLOCATE=2)
      INTEGER MPI_WIN_FLAVOR_DYNAMIC
      PARAMETER (MPI_WIN_FLAVOR_DYNAMIC=3)
      INTEGER MPI_WIN_FLAVOR_SHARED
      PARAMETER (MPI_WIN_FLAVOR_SHARED=4)
      INTEGER MPI_WIN_UNIFIED
      PARAMETER (MPI_WIN_UNIFIED=2)
      INTEGER MPI_WIN_SEPARATE
      PARAMETER (MPI_WIN_SEPARATE=1)
      INTEGER MPI_SEEK_CUR
      PARAMETER (MPI_SEEK_CUR=602)
      INTEGER MPI_SEEK_END
      PARAMETER (MPI_SEEK_END=604)
      INTEGER MPI_SEEK_SET
      PARAMETER (MPI_SEEK_SET=600)
      INTEGER MPI_KEYVAL_INVALID
      PARAMETER (MPI_KEYVAL_INVALID=603979776)
      INTEGER MPI_TAG_UB
      PARAMETER (MPI_TAG_UB=1681915906)
      INTEGER MPI_IO
      PARAMETER (MPI_IO=1681915910)
      INTEGER MPI_HOST
      PARAMETER (MPI_HOST=1681915908)
      INTEGER MPI_WTIME_IS_GLOBAL
      PARAMETER (MPI_WTIME_IS_GLOBAL=1681915912)
      INTEGER MPI_APPNUM
      PARAMETER (MPI_APPNUM=1681915918)
      INTEGER MPI_LASTUSEDCODE
      PARAMETER (MPI_LASTUSEDCODE=1681915916)
      INTEGER MPI_UNIVERSE_SIZE
      PARAMETER (MPI_UNIVERSE_SIZE=1681915914)
      INTEGER MPI_WIN_BASE
      PARAMETER (MPI_WIN_BASE=1711276034)
      INTEGER MPI_WIN_DISP_UNIT
      PARAMETER (MPI_WIN_DISP_UNIT=1711276038)
      INTEGER MPI_WIN_SIZE
      PARAMETER (MPI_WIN_SIZE=1711276036)
      INTEGER MPI_WIN_CREATE_FLAVOR
      PARAMETER (MPI_WIN_CREATE_FLAVOR=1711276040)
      INTEGER MPI_WIN_MODEL
      PARAMETER (MPI_WIN_MODEL=1711276042)
      INTEGER MPI_COMBINER_HVECTOR_INTEGER
      PARAMETER (MPI_COMBINER_HVECTOR_INTEGER=5)
      INTEGER MPI_COMBINER_HINDEXED_INTEGER
      PARAMETER (MPI_COMBINER_HINDEXED_INTEGER=8)
      INTEGER MPI_COMBINER_STRUCT_INTEGER
      PARAMETER (MPI_COMBINER_STRUCT_INTEGER=11)
      INTEGER MPI_OP_NULL
      PARAMETER (MPI_OP_NULL=402653184)
      INTEGER MPI_SUM
      PARAMETER (MPI_SUM=1476395011)
      INTEGER MPI_MIN
      PARAMETER (MPI_MIN=1476395010)
      INTEGER MPI_MAX
      PARAMETER (MPI_MAX=1476395009)
      INTEGER MPI_PROD
      PARAMETER (MPI_PROD=1476395012)
      INTEGER MPI_BAND
      PARAMETER (MPI_BAND=1476395014)
      INTEGER MPI_BOR
      PARAMETER (MPI_BOR=1476395016)
      INTEGER MPI_BXOR
      PARAMETER (MPI_BXOR=1476395018)
      INTEGER MPI_LAND
      PARAMETER (MPI_LAND=1476395013)
      INTEGER MPI_LOR
      PARAMETER (MPI_LOR=1476395015)
      INTEGER MPI_LXOR
      PARAMETER (MPI_LXOR=1476395017)
      INTEGER MPI_MINLOC
      PARAMETER (MPI_MINLOC=1476395019)
      INTEGER MPI_MAXLOC
      PARAMETER (MPI_MAXLOC=1476395020)
      INTEGER MPI_REPLACE
      PARAMETER (MPI_REPLACE=1476395021)
      INTEGER MPI_NO_OP
      PARAMETER (MPI_NO_OP=1476395022)
      INTEGER MPI_COMM_NULL
      PARAMETER (MPI_COMM_NULL=67108864)
      INTEGER MPI_COMM_WORLD
      PARAMETER (MPI_COMM_WORLD=1140850688)
      INTEGER MPI_COMM_SELF
      PARAMETER (MPI_COMM_SELF=1140850689)
      INTEGER MPI_GROUP_NULL
      PARAMETER (MPI_GROUP_NULL=134217728)
      INTEGER MPI_GROUP_EMPTY
      PARAMETER (MPI_GROUP_EMPTY=1207959552)
      INTEGER MPI_WIN_NULL
      PARAMETER (MPI_WIN_NULL=536870912)
      INTEGER MPI_FILE_NULL
      PARAMETER (MPI_FILE_NULL=0)
      INTEGER MPI_SESSION_NULL
      PARAMETER (MPI_SESSION_NULL=939524096)
      INTEGER MPI_MESSAGE_NULL
      PARAMETER (MPI_MESSAGE_NULL=738197504)
      INTEGER MPI_MESSAGE_NO_PROC
      PARAMETER (MPI_MESSAGE_NO_PROC=1811939328)
      INTEGER MPI_INFO_NULL
      PARAMETER (MPI_INFO_NULL=469762048)
      INTEGER MPI_INFO_ENV
      PARAMETER (MPI_INFO_ENV=1543503873)
      INTEGER MPI_ERRHANDLER_NULL
      PARAMETER (MPI_ERRHANDLER_NULL=335544320)
      INTEGER MPI_ERRORS_ARE_FATAL
      PARAMETER (MPI_ERRORS_ARE_FATAL=1409286144)
      INTEGER MPI_ERRORS_ABORT
      PARAMETER (MPI_ERRORS_ABORT=1409286147)
      INTEGER MPI_ERRORS_RETURN
      PARAMETER (MPI_ERRORS_RETURN=1409286145)
      INTEGER MPI_REQUEST_NULL
      PARAMETER (MPI_REQUEST_NULL=738197504)
      INTEGER MPI_DATATYPE_NULL
      PARAMETER (MPI_DATATYPE_NULL=201326592)
      INTEGER MPI_AINT
      PARAMETER (MPI_AINT=1275070531)
      INTEGER MPI_COUNT
      PARAMETER (MPI_COUNT=1275070533)
      INTEGER MPI_OFFSET
      PARAMETER (MPI_OFFSET=1275070532)
      INTEGER MPI_PACKED
      PARAMETER (MPI_PACKED=1275068687)
      INTEGER MPI_SHORT
      PARAMETER (MPI_SHORT=1275068931)
      INTEGER MPI_INT
      PARAMETER (MPI_INT=1275069445)
      INTEGER MPI_LONG
      PARAMETER (MPI_LONG=1275070471)
      INTEGER MPI_LONG_LONG
      PARAMETER (MPI_LONG_LONG=1275070473)
      INTEGER MPI_LONG_LONG_INT
      PARAMETER (MPI_LONG_LONG_INT=1275070473)
      INTEGER MPI_UNSIGNED_SHORT
      PARAMETER (MPI_UNSIGNED_SHORT=1275068932)
      INTEGER MPI_UNSIGNED
      PARAMETER (MPI_UNSIGNED=1275069446)
      INTEGER MPI_UNSIGNED_LONG
      PARAMETER (MPI_UNSIGNED_LONG=1275070472)
      INTEGER MPI_UNSIGNED_LONG_LONG
      PARAMETER (MPI_UNSIGNED_LONG_LONG=1275070489)
      INTEGER MPI_FLOAT
      PARAMETER (MPI_FLOAT=1275069450)
      INTEGER MPI_C_FLOAT_COMPLEX
      PARAMETER (MPI_C_FLOAT_COMPLEX=1275070528)
      INTEGER MPI_C_COMPLEX
      PARAMETER (MPI_C_COMPLEX=1275070528)
      INTEGER MPI_CXX_FLOAT_COMPLEX
      PARAMETER (MPI_CXX_FLOAT_COMPLEX=1275070516)
      INTEGER MPI_DOUBLE
      PARAMETER (MPI_DOUBLE=1275070475)
      INTEGER MPI_C_DOUBLE_COMPLEX
      PARAMETER (MPI_C_DOUBLE_COMPLEX=1275072577)
      INTEGER MPI_CXX_DOUBLE_COMPLEX
      PARAMETER (MPI_CXX_DOUBLE_COMPLEX=1275072565)
      INTEGER MPI_LOGICAL
      PARAMETER (MPI_LOGICAL=1275069469)
      INTEGER MPI_INTEGER
      PARAMETER (MPI_INTEGER=1275069467)
      INTEGER MPI_REAL
      PARAMETER (MPI_REAL=1275069468)
      INTEGER MPI_COMPLEX
      PARAMETER (MPI_COMPLEX=1275070494)
      INTEGER MPI_DOUBLE_PRECISION
      PARAMETER (MPI_DOUBLE_PRECISION=1275070495)
      INTEGER MPI_DOUBLE_COMPLEX
      PARAMETER (MPI_DOUBLE_COMPLEX=1275072546)
      INTEGER MPI_CHARACTER
      PARAMETER (MPI_CHARACTER=1275068698)
      INTEGER MPI_LONG_DOUBLE
      PARAMETER (MPI_LONG_DOUBLE=1275072524)
      INTEGER MPI_C_LONG_DOUBLE_COMPLEX
      PARAMETER (MPI_C_LONG_DOUBLE_COMPLEX=1275076674)
      INTEGER MPI_CXX_LONG_DOUBLE_COMPLEX
      PARAMETER (MPI_CXX_LONG_DOUBLE_COMPLEX=1275076662)
      INTEGER MPI_FLOAT_INT
      PARAMETER (MPI_FLOAT_INT=-1946157056)
      INTEGER MPI_DOUBLE_INT
      PARAMETER (MPI_DOUBLE_INT=-1946157055)
      INTEGER MPI_LONG_INT
      PARAMETER (MPI_LONG_INT=-1946157054)
      INTEGER MPI_2INT
      PARAMETER (MPI_2INT=1275070486)
      INTEGER MPI_SHORT_INT
      PARAMETER (MPI_SHORT_INT=-1946157053)
      INTEGER MPI_LONG_DOUBLE_INT
      PARAMETER (MPI_LONG_DOUBLE_INT=-1946157052)
      INTEGER MPI_2REAL
      PARAMETER (MPI_2REAL=1275070497)
      INTEGER MPI_2DOUBLE_PRECISION
      PARAMETER (MPI_2DOUBLE_PRECISION=1275072547)
      INTEGER MPI_2INTEGER
      PARAMETER (MPI_2INTEGER=1275070496)
      INTEGER MPI_C_BOOL
      PARAMETER (MPI_C_BOOL=1275068735)
      INTEGER MPI_CXX_BOOL
      PARAMETER (MPI_CXX_BOOL=1275068723)
      INTEGER MPI_WCHAR
      PARAMETER (MPI_WCHAR=1275069454)
      INTEGER MPI_INT8_T
      PARAMETER (MPI_INT8_T=1275068727)
      INTEGER MPI_UINT8_T
      PARAMETER (MPI_UINT8_T=1275068731)
      INTEGER MPI_CHAR
      PARAMETER (MPI_CHAR=1275068673)
      INTEGER MPI_SIGNED_CHAR
      PARAMETER (MPI_SIGNED_CHAR=1275068696)
      INTEGER MPI_UNSIGNED_CHAR
      PARAMETER (MPI_UNSIGNED_CHAR=1275068674)
      INTEGER MPI_BYTE
      PARAMETER (MPI_BYTE=1275068685)
      INTEGER MPI_INT16_T
      PARAMETER (MPI_INT16_T=1275068984)
      INTEGER MPI_UINT16_T
      PARAMETER (MPI_UINT16_T=1275068988)
      INTEGER MPI_INT32_T
      PARAMETER (MPI_INT32_T=1275069497)
      INTEGER MPI_UINT32_T
      PARAMETER (MPI_UINT32_T=1275069501)
      INTEGER MPI_INT64_T
      PARAMETER (MPI_INT64_T=1275070522)
      INTEGER MPI_UINT64_T
      PARAMETER (MPI_UINT64_T=1275070526)
      INTEGER MPI_LOGICAL1
      PARAMETER (MPI_LOGICAL1=1275068743)
      INTEGER MPI_INTEGER1
      PARAMETER (MPI_INTEGER1=1275068717)
      INTEGER MPI_LOGICAL2
      PARAMETER (MPI_LOGICAL2=1275069000)
      INTEGER MPI_INTEGER2
      PARAMETER (MPI_INTEGER2=1275068975)
      INTEGER MPI_REAL2
      PARAMETER (MPI_REAL2=1275068966)
      INTEGER MPI_LOGICAL4
      PARAMETER (MPI_LOGICAL4=1275069513)
      INTEGER MPI_INTEGER4
      PARAMETER (MPI_INTEGER4=1275069488)
      INTEGER MPI_REAL4
      PARAMETER (MPI_REAL4=1275069479)
      INTEGER MPI_COMPLEX4
      PARAMETER (MPI_COMPLEX4=1275069486)
      INTEGER MPI_LOGICAL8
      PARAMETER (MPI_LOGICAL8=1275070538)
      INTEGER MPI_INTEGER8
      PARAMETER (MPI_INTEGER8=1275070513)
      INTEGER MPI_REAL8
      PARAMETER (MPI_REAL8=1275070505)
      INTEGER MPI_COMPLEX8
      PARAMETER (MPI_COMPLEX8=1275070504)
      INTEGER MPI_LOGICAL16
      PARAMETER (MPI_LOGICAL16=1275072587)
      INTEGER MPI_INTEGER16
      PARAMETER (MPI_INTEGER16=1275072562)
      INTEGER MPI_REAL16
      PARAMETER (MPI_REAL16=1275072555)
      INTEGER MPI_COMPLEX16
      PARAMETER (MPI_COMPLEX16=1275072554)
      INTEGER MPI_COMPLEX32
      PARAMETER (MPI_COMPLEX32=1275076652)
      INTEGER MPI_LB
      PARAMETER (MPI_LB=1275068432)
      INTEGER MPI_UB
      PARAMETER (MPI_UB=1275068433)
      INTEGER(KIND=8) MPI_DISPLACEMENT_CURRENT
      PARAMETER (MPI_DISPLACEMENT_CURRENT=-54278278)
      INTEGER MPI_INTEGER_KIND
      PARAMETER (MPI_INTEGER_KIND=4)
      INTEGER MPI_ADDRESS_KIND
      PARAMETER (MPI_ADDRESS_KIND=8)
      INTEGER MPI_COUNT_KIND
      PARAMETER (MPI_COUNT_KIND=8)
      INTEGER MPI_OFFSET_KIND
      PARAMETER (MPI_OFFSET_KIND=8)
      INTEGER MPI_STATUS_SIZE
      PARAMETER (MPI_STATUS_SIZE=5)
      INTEGER MPI_SOURCE
      PARAMETER (MPI_SOURCE=3)
      INTEGER MPI_TAG
      PARAMETER (MPI_TAG=4)
      INTEGER MPI_ERROR
      PARAMETER (MPI_ERROR=5)
      LOGICAL MPI_SUBARRAYS_SUPPORTED
      PARAMETER (MPI_SUBARRAYS_SUPPORTED=.FALSE.)
      LOGICAL MPI_ASYNC_PROTECTS_NONBLOCKING
      PARAMETER (MPI_ASYNC_PROTECTS_NONBLOCKING=.FALSE.)
      INTEGER MPI_BOTTOM, MPI_IN_PLACE, MPI_BUFFER_AUTOMATIC(1)
      INTEGER MPI_UNWEIGHTED(1), MPI_WEIGHTS_EMPTY(1)
      INTEGER MPI_ERRCODES_IGNORE(1)
      INTEGER MPI_STATUS_IGNORE(5)
      INTEGER MPI_STATUSES_IGNORE(5,1)
      CHARACTER(LEN=1) MPI_ARGVS_NULL(1,1), MPI_ARGV_NULL(1)
      COMMON /MPIPRIV1/ MPI_BOTTOM, MPI_IN_PLACE, MPI_STATUS_IGNORE
      COMMON /MPIPRIV2/ MPI_STATUSES_IGNORE, MPI_ERRCODES_IGNORE
      COMMON /MPIPRIVC/ MPI_ARGVS_NULL, MPI_ARGV_NULL
      COMMON /MPIFCMB5/ MPI_UNWEIGHTED
      COMMON /MPIFCMB9/ MPI_WEIGHTS_EMPTY
      COMMON /MPIFCMBA/ MPI_BUFFER_AUTOMATIC
      EXTERNAL MPI_DUP_FN, MPI_NULL_COPY_FN, MPI_NULL_DELETE_FN
      EXTERNAL MPI_COMM_DUP_FN, MPI_TYPE_DUP_FN, MPI_WIN_DUP_FN
      EXTERNAL MPI_COMM_NULL_COPY_FN, MPI_COMM_NULL_DELETE_FN
      EXTERNAL MPI_TYPE_NULL_COPY_FN, MPI_TYPE_NULL_DELETE_FN
      EXTERNAL MPI_WIN_NULL_COPY_FN, MPI_WIN_NULL_DELETE_FN
      EXTERNAL MPI_CONVERSION_FN_NULL
interface 
  subroutine MPI_Abort(comm, errorcode, ierror)
    import
    integer :: comm
    integer :: errorcode
    integer :: ierror
  end subroutine
  subroutine PMPI_Abort(comm, errorcode, ierror)
    import
    integer :: comm
    integer :: errorcode
    integer :: ierror
  end subroutine
  subroutine MPI_Finalize(ierror)
    import
    integer :: ierror
  end subroutine
  subroutine PMPI_Finalize(ierror)
    import
    integer :: ierror
  end subroutine
  subroutine MPI_Finalized(flag, ierror)
    import
    logical :: flag
    integer :: ierror
  end subroutine
  subroutine PMPI_Finalized(flag, ierror)
    import
    logical :: flag
    integer :: ierror
  end subroutine
  subroutine MPI_Free_mem(base, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: base
    type(*) :: base(*)
    integer :: ierror
  end subroutine
  subroutine PMPI_Free_mem(base, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: base
    type(*) :: base(*)
    integer :: ierror
  end subroutine
  subroutine MPI_Get_hw_resource_info(hw_info, ierror)
    import
    integer :: hw_info
    integer :: ierror
  end subroutine
  subroutine PMPI_Get_hw_resource_info(hw_info, ierror)
    import
    integer :: hw_info
    integer :: ierror
  end subroutine
  subroutine MPI_Get_library_version(version, resultlen, ierror)
    import
    character(len=*) :: version
    integer :: resultlen
    integer :: ierror
  end subroutine
  subroutine PMPI_Get_library_version(version, resultlen, ierror)
    import
    character(len=*) :: version
    integer :: resultlen
    integer :: ierror
  end subroutine
  subroutine MPI_Get_processor_name(name, resultlen, ierror)
    import
    character(len=*) :: name
    integer :: resultlen
    integer :: ierror
  end subroutine
  subroutine PMPI_Get_processor_name(name, resultlen, ierror)
    import
    character(len=*) :: name
    integer :: resultlen
    integer :: ierror
  end subroutine
  subroutine MPI_Get_version(version, subversion, ierror)
    import
    integer :: version
    integer :: subversion
    integer :: ierror
  end subroutine
  subroutine PMPI_Get_version(version, subversion, ierror)
    import
    integer :: version
    integer :: subversion
    integer :: ierror
  end subroutine
  subroutine MPI_Init(ierror)
    import
    integer :: ierror
  end subroutine
  subroutine PMPI_Init(ierror)
    import
    integer :: ierror
  end subroutine
  subroutine MPI_Init_thread(required, provided, ierror)
    import
    integer :: required
    integer :: provided
    integer :: ierror
  end subroutine
  subroutine PMPI_Init_thread(required, provided, ierror)
    import
    integer :: required
    integer :: provided
    integer :: ierror
  end subroutine
  subroutine MPI_Initialized(flag, ierror)
    import
    logical :: flag
    integer :: ierror
  end subroutine
  subroutine PMPI_Initialized(flag, ierror)
    import
    logical :: flag
    integer :: ierror
  end subroutine
  subroutine MPI_Is_thread_main(flag, ierror)
    import
    logical :: flag
    integer :: ierror
  end subroutine
  subroutine PMPI_Is_thread_main(flag, ierror)
    import
    logical :: flag
    integer :: ierror
  end subroutine
  subroutine MPI_Query_thread(provided, ierror)
    import
    integer :: provided
    integer :: ierror
  end subroutine
  subroutine PMPI_Query_thread(provided, ierror)
    import
    integer :: provided
    integer :: ierror
  end subroutine
  real(8) function MPI_Wtick()
    import
  end function
  real(8) function PMPI_Wtick()
    import
  end function
  real(8) function MPI_Wtime()
    import
  end function
  real(8) function PMPI_Wtime()
    import
  end function
  subroutine MPI_Bsend(buf, count, datatype, dest, tag, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: dest
    integer :: tag
    integer :: comm
    integer :: ierror
  end subroutine
  subroutine PMPI_Bsend(buf, count, datatype, dest, tag, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: dest
    integer :: tag
    integer :: comm
    integer :: ierror
  end subroutine
  subroutine MPI_Bsend_init(buf, count, datatype, dest, tag, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: dest
    integer :: tag
    integer :: comm
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Bsend_init(buf, count, datatype, dest, tag, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: dest
    integer :: tag
    integer :: comm
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Buffer_attach(buffer, size, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buffer
    type(*) :: buffer(*)
    integer :: size
    integer :: ierror
  end subroutine
  subroutine PMPI_Buffer_attach(buffer, size, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buffer
    type(*) :: buffer(*)
    integer :: size
    integer :: ierror
  end subroutine
  subroutine MPI_Buffer_detach(buffer_addr, size, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buffer_addr
    type(*) :: buffer_addr(*)
    integer :: size
    integer :: ierror
  end subroutine
  subroutine PMPI_Buffer_detach(buffer_addr, size, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buffer_addr
    type(*) :: buffer_addr(*)
    integer :: size
    integer :: ierror
  end subroutine
  subroutine MPI_Buffer_flush(ierror)
    import
    integer :: ierror
  end subroutine
  subroutine PMPI_Buffer_flush(ierror)
    import
    integer :: ierror
  end subroutine
  subroutine MPI_Buffer_iflush(request, ierror)
    import
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Buffer_iflush(request, ierror)
    import
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Comm_attach_buffer(comm, buffer, size, ierror)
    import
    integer :: comm
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buffer
    type(*) :: buffer(*)
    integer :: size
    integer :: ierror
  end subroutine
  subroutine PMPI_Comm_attach_buffer(comm, buffer, size, ierror)
    import
    integer :: comm
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buffer
    type(*) :: buffer(*)
    integer :: size
    integer :: ierror
  end subroutine
  subroutine MPI_Comm_detach_buffer(comm, buffer_addr, size, ierror)
    import
    integer :: comm
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buffer_addr
    type(*) :: buffer_addr(*)
    integer :: size
    integer :: ierror
  end subroutine
  subroutine PMPI_Comm_detach_buffer(comm, buffer_addr, size, ierror)
    import
    integer :: comm
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buffer_addr
    type(*) :: buffer_addr(*)
    integer :: size
    integer :: ierror
  end subroutine
  subroutine MPI_Comm_flush_buffer(comm, ierror)
    import
    integer :: comm
    integer :: ierror
  end subroutine
  subroutine PMPI_Comm_flush_buffer(comm, ierror)
    import
    integer :: comm
    integer :: ierror
  end subroutine
  subroutine MPI_Comm_iflush_buffer(comm, request, ierror)
    import
    integer :: comm
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Comm_iflush_buffer(comm, request, ierror)
    import
    integer :: comm
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Ibsend(buf, count, datatype, dest, tag, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: dest
    integer :: tag
    integer :: comm
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Ibsend(buf, count, datatype, dest, tag, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: dest
    integer :: tag
    integer :: comm
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Improbe(source, tag, comm, flag, message, status, ierror)
    import
    integer :: source
    integer :: tag
    integer :: comm
    logical :: flag
    integer :: message
    integer :: status(*)
    integer :: ierror
  end subroutine
  subroutine PMPI_Improbe(source, tag, comm, flag, message, status, ierror)
    import
    integer :: source
    integer :: tag
    integer :: comm
    logical :: flag
    integer :: message
    integer :: status(*)
    integer :: ierror
  end subroutine
  subroutine MPI_Imrecv(buf, count, datatype, message, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: message
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Imrecv(buf, count, datatype, message, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: message
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Iprobe(source, tag, comm, flag, status, ierror)
    import
    integer :: source
    integer :: tag
    integer :: comm
    logical :: flag
    integer :: status(*)
    integer :: ierror
  end subroutine
  subroutine PMPI_Iprobe(source, tag, comm, flag, status, ierror)
    import
    integer :: source
    integer :: tag
    integer :: comm
    logical :: flag
    integer :: status(*)
    integer :: ierror
  end subroutine
  subroutine MPI_Irecv(buf, count, datatype, source, tag, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: source
    integer :: tag
    integer :: comm
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Irecv(buf, count, datatype, source, tag, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: source
    integer :: tag
    integer :: comm
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Irsend(buf, count, datatype, dest, tag, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: dest
    integer :: tag
    integer :: comm
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Irsend(buf, count, datatype, dest, tag, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: dest
    integer :: tag
    integer :: comm
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Isend(buf, count, datatype, dest, tag, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: dest
    integer :: tag
    integer :: comm
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Isend(buf, count, datatype, dest, tag, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: dest
    integer :: tag
    integer :: comm
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Isendrecv(sendbuf, sendcount, sendtype, dest, sendtag, recvbuf, recvcount, recvtype, source, recvtag, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcount
    integer :: sendtype
    integer :: dest
    integer :: sendtag
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcount
    integer :: recvtype
    integer :: source
    integer :: recvtag
    integer :: comm
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Isendrecv(sendbuf, sendcount, sendtype, dest, sendtag, recvbuf, recvcount, recvtype, source, recvtag, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcount
    integer :: sendtype
    integer :: dest
    integer :: sendtag
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcount
    integer :: recvtype
    integer :: source
    integer :: recvtag
    integer :: comm
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Isendrecv_replace(buf, count, datatype, dest, sendtag, source, recvtag, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: dest
    integer :: sendtag
    integer :: source
    integer :: recvtag
    integer :: comm
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Isendrecv_replace(buf, count, datatype, dest, sendtag, source, recvtag, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: dest
    integer :: sendtag
    integer :: source
    integer :: recvtag
    integer :: comm
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Issend(buf, count, datatype, dest, tag, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: dest
    integer :: tag
    integer :: comm
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Issend(buf, count, datatype, dest, tag, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: dest
    integer :: tag
    integer :: comm
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Mprobe(source, tag, comm, message, status, ierror)
    import
    integer :: source
    integer :: tag
    integer :: comm
    integer :: message
    integer :: status(*)
    integer :: ierror
  end subroutine
  subroutine PMPI_Mprobe(source, tag, comm, message, status, ierror)
    import
    integer :: source
    integer :: tag
    integer :: comm
    integer :: message
    integer :: status(*)
    integer :: ierror
  end subroutine
  subroutine MPI_Mrecv(buf, count, datatype, message, status, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: message
    integer :: status(*)
    integer :: ierror
  end subroutine
  subroutine PMPI_Mrecv(buf, count, datatype, message, status, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: message
    integer :: status(*)
    integer :: ierror
  end subroutine
  subroutine MPI_Probe(source, tag, comm, status, ierror)
    import
    integer :: source
    integer :: tag
    integer :: comm
    integer :: status(*)
    integer :: ierror
  end subroutine
  subroutine PMPI_Probe(source, tag, comm, status, ierror)
    import
    integer :: source
    integer :: tag
    integer :: comm
    integer :: status(*)
    integer :: ierror
  end subroutine
  subroutine MPI_Recv(buf, count, datatype, source, tag, comm, status, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: source
    integer :: tag
    integer :: comm
    integer :: status(*)
    integer :: ierror
  end subroutine
  subroutine PMPI_Recv(buf, count, datatype, source, tag, comm, status, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: source
    integer :: tag
    integer :: comm
    integer :: status(*)
    integer :: ierror
  end subroutine
  subroutine MPI_Recv_init(buf, count, datatype, source, tag, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: source
    integer :: tag
    integer :: comm
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Recv_init(buf, count, datatype, source, tag, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: source
    integer :: tag
    integer :: comm
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Rsend(buf, count, datatype, dest, tag, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: dest
    integer :: tag
    integer :: comm
    integer :: ierror
  end subroutine
  subroutine PMPI_Rsend(buf, count, datatype, dest, tag, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: dest
    integer :: tag
    integer :: comm
    integer :: ierror
  end subroutine
  subroutine MPI_Rsend_init(buf, count, datatype, dest, tag, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: dest
    integer :: tag
    integer :: comm
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Rsend_init(buf, count, datatype, dest, tag, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: dest
    integer :: tag
    integer :: comm
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Send(buf, count, datatype, dest, tag, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: dest
    integer :: tag
    integer :: comm
    integer :: ierror
  end subroutine
  subroutine PMPI_Send(buf, count, datatype, dest, tag, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: dest
    integer :: tag
    integer :: comm
    integer :: ierror
  end subroutine
  subroutine MPI_Send_init(buf, count, datatype, dest, tag, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: dest
    integer :: tag
    integer :: comm
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Send_init(buf, count, datatype, dest, tag, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: dest
    integer :: tag
    integer :: comm
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Sendrecv(sendbuf, sendcount, sendtype, dest, sendtag, recvbuf, recvcount, recvtype, source, recvtag, comm, status, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcount
    integer :: sendtype
    integer :: dest
    integer :: sendtag
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcount
    integer :: recvtype
    integer :: source
    integer :: recvtag
    integer :: comm
    integer :: status(*)
    integer :: ierror
  end subroutine
  subroutine PMPI_Sendrecv(sendbuf, sendcount, sendtype, dest, sendtag, recvbuf, recvcount, recvtype, source, recvtag, comm, status, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcount
    integer :: sendtype
    integer :: dest
    integer :: sendtag
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcount
    integer :: recvtype
    integer :: source
    integer :: recvtag
    integer :: comm
    integer :: status(*)
    integer :: ierror
  end subroutine
  subroutine MPI_Sendrecv_replace(buf, count, datatype, dest, sendtag, source, recvtag, comm, status, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: dest
    integer :: sendtag
    integer :: source
    integer :: recvtag
    integer :: comm
    integer :: status(*)
    integer :: ierror
  end subroutine
  subroutine PMPI_Sendrecv_replace(buf, count, datatype, dest, sendtag, source, recvtag, comm, status, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: dest
    integer :: sendtag
    integer :: source
    integer :: recvtag
    integer :: comm
    integer :: status(*)
    integer :: ierror
  end subroutine
  subroutine MPI_Session_attach_buffer(session, buffer, size, ierror)
    import
    integer :: session
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buffer
    type(*) :: buffer(*)
    integer :: size
    integer :: ierror
  end subroutine
  subroutine PMPI_Session_attach_buffer(session, buffer, size, ierror)
    import
    integer :: session
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buffer
    type(*) :: buffer(*)
    integer :: size
    integer :: ierror
  end subroutine
  subroutine MPI_Session_detach_buffer(session, buffer_addr, size, ierror)
    import
    integer :: session
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buffer_addr
    type(*) :: buffer_addr(*)
    integer :: size
    integer :: ierror
  end subroutine
  subroutine PMPI_Session_detach_buffer(session, buffer_addr, size, ierror)
    import
    integer :: session
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buffer_addr
    type(*) :: buffer_addr(*)
    integer :: size
    integer :: ierror
  end subroutine
  subroutine MPI_Session_flush_buffer(session, ierror)
    import
    integer :: session
    integer :: ierror
  end subroutine
  subroutine PMPI_Session_flush_buffer(session, ierror)
    import
    integer :: session
    integer :: ierror
  end subroutine
  subroutine MPI_Session_iflush_buffer(session, request, ierror)
    import
    integer :: session
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Session_iflush_buffer(session, request, ierror)
    import
    integer :: session
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Ssend(buf, count, datatype, dest, tag, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: dest
    integer :: tag
    integer :: comm
    integer :: ierror
  end subroutine
  subroutine PMPI_Ssend(buf, count, datatype, dest, tag, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: dest
    integer :: tag
    integer :: comm
    integer :: ierror
  end subroutine
  subroutine MPI_Ssend_init(buf, count, datatype, dest, tag, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: dest
    integer :: tag
    integer :: comm
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Ssend_init(buf, count, datatype, dest, tag, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: dest
    integer :: tag
    integer :: comm
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Parrived(request, partition, flag, ierror)
    import
    integer :: request
    integer :: partition
    logical :: flag
    integer :: ierror
  end subroutine
  subroutine PMPI_Parrived(request, partition, flag, ierror)
    import
    integer :: request
    integer :: partition
    logical :: flag
    integer :: ierror
  end subroutine
  subroutine MPI_Pready(partition, request, ierror)
    import
    integer :: partition
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Pready(partition, request, ierror)
    import
    integer :: partition
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Pready_list(length, array_of_partitions, request, ierror)
    import
    integer :: length
    integer :: array_of_partitions(*)
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Pready_list(length, array_of_partitions, request, ierror)
    import
    integer :: length
    integer :: array_of_partitions(*)
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Pready_range(partition_low, partition_high, request, ierror)
    import
    integer :: partition_low
    integer :: partition_high
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Pready_range(partition_low, partition_high, request, ierror)
    import
    integer :: partition_low
    integer :: partition_high
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Precv_init(buf, partitions, count, datatype, source, tag, comm, info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: partitions
    integer(8) :: count
    integer :: datatype
    integer :: source
    integer :: tag
    integer :: comm
    integer :: info
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Precv_init(buf, partitions, count, datatype, source, tag, comm, info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: partitions
    integer(8) :: count
    integer :: datatype
    integer :: source
    integer :: tag
    integer :: comm
    integer :: info
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Psend_init(buf, partitions, count, datatype, dest, tag, comm, info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: partitions
    integer(8) :: count
    integer :: datatype
    integer :: dest
    integer :: tag
    integer :: comm
    integer :: info
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Psend_init(buf, partitions, count, datatype, dest, tag, comm, info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: partitions
    integer(8) :: count
    integer :: datatype
    integer :: dest
    integer :: tag
    integer :: comm
    integer :: info
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Cancel(request, ierror)
    import
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Cancel(request, ierror)
    import
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Get_count(status, datatype, count, ierror)
    import
    integer :: status(*)
    integer :: datatype
    integer :: count
    integer :: ierror
  end subroutine
  subroutine PMPI_Get_count(status, datatype, count, ierror)
    import
    integer :: status(*)
    integer :: datatype
    integer :: count
    integer :: ierror
  end subroutine
  subroutine MPI_Grequest_complete(request, ierror)
    import
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Grequest_complete(request, ierror)
    import
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Grequest_start(query_fn, free_fn, cancel_fn, extra_state, request, ierror)
    import
    external :: query_fn
    external :: free_fn
    external :: cancel_fn
    integer(8) :: extra_state
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Grequest_start(query_fn, free_fn, cancel_fn, extra_state, request, ierror)
    import
    external :: query_fn
    external :: free_fn
    external :: cancel_fn
    integer(8) :: extra_state
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Request_free(request, ierror)
    import
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Request_free(request, ierror)
    import
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Request_get_status(request, flag, status, ierror)
    import
    integer :: request
    logical :: flag
    integer :: status(*)
    integer :: ierror
  end subroutine
  subroutine PMPI_Request_get_status(request, flag, status, ierror)
    import
    integer :: request
    logical :: flag
    integer :: status(*)
    integer :: ierror
  end subroutine
  subroutine MPI_Request_get_status_all(count, array_of_requests, flag, array_of_statuses, ierror)
    import
    integer :: count
    integer :: array_of_requests(*)
    logical :: flag
    integer :: array_of_statuses(5,*)
    integer :: ierror
  end subroutine
  subroutine PMPI_Request_get_status_all(count, array_of_requests, flag, array_of_statuses, ierror)
    import
    integer :: count
    integer :: array_of_requests(*)
    logical :: flag
    integer :: array_of_statuses(5,*)
    integer :: ierror
  end subroutine
  subroutine MPI_Request_get_status_any(count, array_of_requests, index, flag, status, ierror)
    import
    integer :: count
    integer :: array_of_requests(*)
    integer :: index
    logical :: flag
    integer :: status(*)
    integer :: ierror
  end subroutine
  subroutine PMPI_Request_get_status_any(count, array_of_requests, index, flag, status, ierror)
    import
    integer :: count
    integer :: array_of_requests(*)
    integer :: index
    logical :: flag
    integer :: status(*)
    integer :: ierror
  end subroutine
  subroutine MPI_Request_get_status_some(incount, array_of_requests, outcount, array_of_indices, array_of_statuses, ierror)
    import
    integer :: incount
    integer :: array_of_requests(*)
    integer :: outcount
    integer :: array_of_indices(*)
    integer :: array_of_statuses(5,*)
    integer :: ierror
  end subroutine
  subroutine PMPI_Request_get_status_some(incount, array_of_requests, outcount, array_of_indices, array_of_statuses, ierror)
    import
    integer :: incount
    integer :: array_of_requests(*)
    integer :: outcount
    integer :: array_of_indices(*)
    integer :: array_of_statuses(5,*)
    integer :: ierror
  end subroutine
  subroutine MPI_Start(request, ierror)
    import
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Start(request, ierror)
    import
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Startall(count, array_of_requests, ierror)
    import
    integer :: count
    integer :: array_of_requests(*)
    integer :: ierror
  end subroutine
  subroutine PMPI_Startall(count, array_of_requests, ierror)
    import
    integer :: count
    integer :: array_of_requests(*)
    integer :: ierror
  end subroutine
  subroutine MPI_Status_get_error(status, error, ierror)
    import
    integer :: status(*)
    integer :: error
    integer :: ierror
  end subroutine
  subroutine PMPI_Status_get_error(status, error, ierror)
    import
    integer :: status(*)
    integer :: error
    integer :: ierror
  end subroutine
  subroutine MPI_Status_get_source(status, source, ierror)
    import
    integer :: status(*)
    integer :: source
    integer :: ierror
  end subroutine
  subroutine PMPI_Status_get_source(status, source, ierror)
    import
    integer :: status(*)
    integer :: source
    integer :: ierror
  end subroutine
  subroutine MPI_Status_get_tag(status, tag, ierror)
    import
    integer :: status(*)
    integer :: tag
    integer :: ierror
  end subroutine
  subroutine PMPI_Status_get_tag(status, tag, ierror)
    import
    integer :: status(*)
    integer :: tag
    integer :: ierror
  end subroutine
  subroutine MPI_Status_set_cancelled(status, flag, ierror)
    import
    integer :: status(*)
    logical :: flag
    integer :: ierror
  end subroutine
  subroutine PMPI_Status_set_cancelled(status, flag, ierror)
    import
    integer :: status(*)
    logical :: flag
    integer :: ierror
  end subroutine
  subroutine MPI_Status_set_elements(status, datatype, count, ierror)
    import
    integer :: status(*)
    integer :: datatype
    integer :: count
    integer :: ierror
  end subroutine
  subroutine PMPI_Status_set_elements(status, datatype, count, ierror)
    import
    integer :: status(*)
    integer :: datatype
    integer :: count
    integer :: ierror
  end subroutine
  subroutine MPI_Status_set_elements_x(status, datatype, count, ierror)
    import
    integer :: status(*)
    integer :: datatype
    integer(8) :: count
    integer :: ierror
  end subroutine
  subroutine PMPI_Status_set_elements_x(status, datatype, count, ierror)
    import
    integer :: status(*)
    integer :: datatype
    integer(8) :: count
    integer :: ierror
  end subroutine
  subroutine MPI_Status_set_error(status, error, ierror)
    import
    integer :: status(*)
    integer :: error
    integer :: ierror
  end subroutine
  subroutine PMPI_Status_set_error(status, error, ierror)
    import
    integer :: status(*)
    integer :: error
    integer :: ierror
  end subroutine
  subroutine MPI_Status_set_source(status, source, ierror)
    import
    integer :: status(*)
    integer :: source
    integer :: ierror
  end subroutine
  subroutine PMPI_Status_set_source(status, source, ierror)
    import
    integer :: status(*)
    integer :: source
    integer :: ierror
  end subroutine
  subroutine MPI_Status_set_tag(status, tag, ierror)
    import
    integer :: status(*)
    integer :: tag
    integer :: ierror
  end subroutine
  subroutine PMPI_Status_set_tag(status, tag, ierror)
    import
    integer :: status(*)
    integer :: tag
    integer :: ierror
  end subroutine
  subroutine MPI_Test(request, flag, status, ierror)
    import
    integer :: request
    logical :: flag
    integer :: status(*)
    integer :: ierror
  end subroutine
  subroutine PMPI_Test(request, flag, status, ierror)
    import
    integer :: request
    logical :: flag
    integer :: status(*)
    integer :: ierror
  end subroutine
  subroutine MPI_Test_cancelled(status, flag, ierror)
    import
    integer :: status(*)
    logical :: flag
    integer :: ierror
  end subroutine
  subroutine PMPI_Test_cancelled(status, flag, ierror)
    import
    integer :: status(*)
    logical :: flag
    integer :: ierror
  end subroutine
  subroutine MPI_Testall(count, array_of_requests, flag, array_of_statuses, ierror)
    import
    integer :: count
    integer :: array_of_requests(*)
    logical :: flag
    integer :: array_of_statuses(5,*)
    integer :: ierror
  end subroutine
  subroutine PMPI_Testall(count, array_of_requests, flag, array_of_statuses, ierror)
    import
    integer :: count
    integer :: array_of_requests(*)
    logical :: flag
    integer :: array_of_statuses(5,*)
    integer :: ierror
  end subroutine
  subroutine MPI_Testany(count, array_of_requests, index, flag, status, ierror)
    import
    integer :: count
    integer :: array_of_requests(*)
    integer :: index
    logical :: flag
    integer :: status(*)
    integer :: ierror
  end subroutine
  subroutine PMPI_Testany(count, array_of_requests, index, flag, status, ierror)
    import
    integer :: count
    integer :: array_of_requests(*)
    integer :: index
    logical :: flag
    integer :: status(*)
    integer :: ierror
  end subroutine
  subroutine MPI_Testsome(incount, array_of_requests, outcount, array_of_indices, array_of_statuses, ierror)
    import
    integer :: incount
    integer :: array_of_requests(*)
    integer :: outcount
    integer :: array_of_indices(*)
    integer :: array_of_statuses(5,*)
    integer :: ierror
  end subroutine
  subroutine PMPI_Testsome(incount, array_of_requests, outcount, array_of_indices, array_of_statuses, ierror)
    import
    integer :: incount
    integer :: array_of_requests(*)
    integer :: outcount
    integer :: array_of_indices(*)
    integer :: array_of_statuses(5,*)
    integer :: ierror
  end subroutine
  subroutine MPI_Wait(request, status, ierror)
    import
    integer :: request
    integer :: status(*)
    integer :: ierror
  end subroutine
  subroutine PMPI_Wait(request, status, ierror)
    import
    integer :: request
    integer :: status(*)
    integer :: ierror
  end subroutine
  subroutine MPI_Waitall(count, array_of_requests, array_of_statuses, ierror)
    import
    integer :: count
    integer :: array_of_requests(*)
    integer :: array_of_statuses(5,*)
    integer :: ierror
  end subroutine
  subroutine PMPI_Waitall(count, array_of_requests, array_of_statuses, ierror)
    import
    integer :: count
    integer :: array_of_requests(*)
    integer :: array_of_statuses(5,*)
    integer :: ierror
  end subroutine
  subroutine MPI_Waitany(count, array_of_requests, index, status, ierror)
    import
    integer :: count
    integer :: array_of_requests(*)
    integer :: index
    integer :: status(*)
    integer :: ierror
  end subroutine
  subroutine PMPI_Waitany(count, array_of_requests, index, status, ierror)
    import
    integer :: count
    integer :: array_of_requests(*)
    integer :: index
    integer :: status(*)
    integer :: ierror
  end subroutine
  subroutine MPI_Waitsome(incount, array_of_requests, outcount, array_of_indices, array_of_statuses, ierror)
    import
    integer :: incount
    integer :: array_of_requests(*)
    integer :: outcount
    integer :: array_of_indices(*)
    integer :: array_of_statuses(5,*)
    integer :: ierror
  end subroutine
  subroutine PMPI_Waitsome(incount, array_of_requests, outcount, array_of_indices, array_of_statuses, ierror)
    import
    integer :: incount
    integer :: array_of_requests(*)
    integer :: outcount
    integer :: array_of_indices(*)
    integer :: array_of_statuses(5,*)
    integer :: ierror
  end subroutine
  integer(8) function MPI_Aint_add(base, disp)
    import
    integer(8) :: base
    integer(8) :: disp
  end function
  integer(8) function PMPI_Aint_add(base, disp)
    import
    integer(8) :: base
    integer(8) :: disp
  end function
  integer(8) function MPI_Aint_diff(addr1, addr2)
    import
    integer(8) :: addr1
    integer(8) :: addr2
  end function
  integer(8) function PMPI_Aint_diff(addr1, addr2)
    import
    integer(8) :: addr1
    integer(8) :: addr2
  end function
  subroutine MPI_Get_address(location, address, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: location
    type(*) :: location(*)
    integer(8) :: address
    integer :: ierror
  end subroutine
  subroutine PMPI_Get_address(location, address, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: location
    type(*) :: location(*)
    integer(8) :: address
    integer :: ierror
  end subroutine
  subroutine MPI_Get_elements(status, datatype, count, ierror)
    import
    integer :: status(*)
    integer :: datatype
    integer :: count
    integer :: ierror
  end subroutine
  subroutine PMPI_Get_elements(status, datatype, count, ierror)
    import
    integer :: status(*)
    integer :: datatype
    integer :: count
    integer :: ierror
  end subroutine
  subroutine MPI_Get_elements_x(status, datatype, count, ierror)
    import
    integer :: status(*)
    integer :: datatype
    integer(8) :: count
    integer :: ierror
  end subroutine
  subroutine PMPI_Get_elements_x(status, datatype, count, ierror)
    import
    integer :: status(*)
    integer :: datatype
    integer(8) :: count
    integer :: ierror
  end subroutine
  subroutine MPI_Pack(inbuf, incount, datatype, outbuf, outsize, position, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: inbuf
    type(*) :: inbuf(*)
    integer :: incount
    integer :: datatype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: outbuf
    type(*) :: outbuf(*)
    integer :: outsize
    integer :: position
    integer :: comm
    integer :: ierror
  end subroutine
  subroutine PMPI_Pack(inbuf, incount, datatype, outbuf, outsize, position, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: inbuf
    type(*) :: inbuf(*)
    integer :: incount
    integer :: datatype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: outbuf
    type(*) :: outbuf(*)
    integer :: outsize
    integer :: position
    integer :: comm
    integer :: ierror
  end subroutine
  subroutine MPI_Pack_external(datarep, inbuf, incount, datatype, outbuf, outsize, position, ierror)
    import
    character(len=*) :: datarep
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: inbuf
    type(*) :: inbuf(*)
    integer :: incount
    integer :: datatype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: outbuf
    type(*) :: outbuf(*)
    integer(8) :: outsize
    integer(8) :: position
    integer :: ierror
  end subroutine
  subroutine PMPI_Pack_external(datarep, inbuf, incount, datatype, outbuf, outsize, position, ierror)
    import
    character(len=*) :: datarep
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: inbuf
    type(*) :: inbuf(*)
    integer :: incount
    integer :: datatype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: outbuf
    type(*) :: outbuf(*)
    integer(8) :: outsize
    integer(8) :: position
    integer :: ierror
  end subroutine
  subroutine MPI_Pack_external_size(datarep, incount, datatype, size, ierror)
    import
    character(len=*) :: datarep
    integer :: incount
    integer :: datatype
    integer(8) :: size
    integer :: ierror
  end subroutine
  subroutine PMPI_Pack_external_size(datarep, incount, datatype, size, ierror)
    import
    character(len=*) :: datarep
    integer :: incount
    integer :: datatype
    integer(8) :: size
    integer :: ierror
  end subroutine
  subroutine MPI_Pack_size(incount, datatype, comm, size, ierror)
    import
    integer :: incount
    integer :: datatype
    integer :: comm
    integer :: size
    integer :: ierror
  end subroutine
  subroutine PMPI_Pack_size(incount, datatype, comm, size, ierror)
    import
    integer :: incount
    integer :: datatype
    integer :: comm
    integer :: size
    integer :: ierror
  end subroutine
  subroutine MPI_Type_commit(datatype, ierror)
    import
    integer :: datatype
    integer :: ierror
  end subroutine
  subroutine PMPI_Type_commit(datatype, ierror)
    import
    integer :: datatype
    integer :: ierror
  end subroutine
  subroutine MPI_Type_contiguous(count, oldtype, newtype, ierror)
    import
    integer :: count
    integer :: oldtype
    integer :: newtype
    integer :: ierror
  end subroutine
  subroutine PMPI_Type_contiguous(count, oldtype, newtype, ierror)
    import
    integer :: count
    integer :: oldtype
    integer :: newtype
    integer :: ierror
  end subroutine
  subroutine MPI_Type_create_darray(size, rank, ndims, array_of_gsizes, array_of_distribs, array_of_dargs, array_of_psizes, order, oldtype, newtype, ierror)
    import
    integer :: size
    integer :: rank
    integer :: ndims
    integer :: array_of_gsizes(*)
    integer :: array_of_distribs(*)
    integer :: array_of_dargs(*)
    integer :: array_of_psizes(*)
    integer :: order
    integer :: oldtype
    integer :: newtype
    integer :: ierror
  end subroutine
  subroutine PMPI_Type_create_darray(size, rank, ndims, array_of_gsizes, array_of_distribs, array_of_dargs, array_of_psizes, order, oldtype, newtype, ierror)
    import
    integer :: size
    integer :: rank
    integer :: ndims
    integer :: array_of_gsizes(*)
    integer :: array_of_distribs(*)
    integer :: array_of_dargs(*)
    integer :: array_of_psizes(*)
    integer :: order
    integer :: oldtype
    integer :: newtype
    integer :: ierror
  end subroutine
  subroutine MPI_Type_create_f90_complex(p, r, newtype, ierror)
    import
    integer :: p
    integer :: r
    integer :: newtype
    integer :: ierror
  end subroutine
  subroutine PMPI_Type_create_f90_complex(p, r, newtype, ierror)
    import
    integer :: p
    integer :: r
    integer :: newtype
    integer :: ierror
  end subroutine
  subroutine MPI_Type_create_f90_integer(r, newtype, ierror)
    import
    integer :: r
    integer :: newtype
    integer :: ierror
  end subroutine
  subroutine PMPI_Type_create_f90_integer(r, newtype, ierror)
    import
    integer :: r
    integer :: newtype
    integer :: ierror
  end subroutine
  subroutine MPI_Type_create_f90_real(p, r, newtype, ierror)
    import
    integer :: p
    integer :: r
    integer :: newtype
    integer :: ierror
  end subroutine
  subroutine PMPI_Type_create_f90_real(p, r, newtype, ierror)
    import
    integer :: p
    integer :: r
    integer :: newtype
    integer :: ierror
  end subroutine
  subroutine MPI_Type_create_hindexed(count, array_of_blocklengths, array_of_displacements, oldtype, newtype, ierror)
    import
    integer :: count
    integer :: array_of_blocklengths(*)
    integer(8) :: array_of_displacements(*)
    integer :: oldtype
    integer :: newtype
    integer :: ierror
  end subroutine
  subroutine PMPI_Type_create_hindexed(count, array_of_blocklengths, array_of_displacements, oldtype, newtype, ierror)
    import
    integer :: count
    integer :: array_of_blocklengths(*)
    integer(8) :: array_of_displacements(*)
    integer :: oldtype
    integer :: newtype
    integer :: ierror
  end subroutine
  subroutine MPI_Type_create_hindexed_block(count, blocklength, array_of_displacements, oldtype, newtype, ierror)
    import
    integer :: count
    integer :: blocklength
    integer(8) :: array_of_displacements(*)
    integer :: oldtype
    integer :: newtype
    integer :: ierror
  end subroutine
  subroutine PMPI_Type_create_hindexed_block(count, blocklength, array_of_displacements, oldtype, newtype, ierror)
    import
    integer :: count
    integer :: blocklength
    integer(8) :: array_of_displacements(*)
    integer :: oldtype
    integer :: newtype
    integer :: ierror
  end subroutine
  subroutine MPI_Type_create_hvector(count, blocklength, stride, oldtype, newtype, ierror)
    import
    integer :: count
    integer :: blocklength
    integer(8) :: stride
    integer :: oldtype
    integer :: newtype
    integer :: ierror
  end subroutine
  subroutine PMPI_Type_create_hvector(count, blocklength, stride, oldtype, newtype, ierror)
    import
    integer :: count
    integer :: blocklength
    integer(8) :: stride
    integer :: oldtype
    integer :: newtype
    integer :: ierror
  end subroutine
  subroutine MPI_Type_create_indexed_block(count, blocklength, array_of_displacements, oldtype, newtype, ierror)
    import
    integer :: count
    integer :: blocklength
    integer :: array_of_displacements(*)
    integer :: oldtype
    integer :: newtype
    integer :: ierror
  end subroutine
  subroutine PMPI_Type_create_indexed_block(count, blocklength, array_of_displacements, oldtype, newtype, ierror)
    import
    integer :: count
    integer :: blocklength
    integer :: array_of_displacements(*)
    integer :: oldtype
    integer :: newtype
    integer :: ierror
  end subroutine
  subroutine MPI_Type_create_resized(oldtype, lb, extent, newtype, ierror)
    import
    integer :: oldtype
    integer(8) :: lb
    integer(8) :: extent
    integer :: newtype
    integer :: ierror
  end subroutine
  subroutine PMPI_Type_create_resized(oldtype, lb, extent, newtype, ierror)
    import
    integer :: oldtype
    integer(8) :: lb
    integer(8) :: extent
    integer :: newtype
    integer :: ierror
  end subroutine
  subroutine MPI_Type_create_struct(count, array_of_blocklengths, array_of_displacements, array_of_types, newtype, ierror)
    import
    integer :: count
    integer :: array_of_blocklengths(*)
    integer(8) :: array_of_displacements(*)
    integer :: array_of_types(*)
    integer :: newtype
    integer :: ierror
  end subroutine
  subroutine PMPI_Type_create_struct(count, array_of_blocklengths, array_of_displacements, array_of_types, newtype, ierror)
    import
    integer :: count
    integer :: array_of_blocklengths(*)
    integer(8) :: array_of_displacements(*)
    integer :: array_of_types(*)
    integer :: newtype
    integer :: ierror
  end subroutine
  subroutine MPI_Type_create_subarray(ndims, array_of_sizes, array_of_subsizes, array_of_starts, order, oldtype, newtype, ierror)
    import
    integer :: ndims
    integer :: array_of_sizes(*)
    integer :: array_of_subsizes(*)
    integer :: array_of_starts(*)
    integer :: order
    integer :: oldtype
    integer :: newtype
    integer :: ierror
  end subroutine
  subroutine PMPI_Type_create_subarray(ndims, array_of_sizes, array_of_subsizes, array_of_starts, order, oldtype, newtype, ierror)
    import
    integer :: ndims
    integer :: array_of_sizes(*)
    integer :: array_of_subsizes(*)
    integer :: array_of_starts(*)
    integer :: order
    integer :: oldtype
    integer :: newtype
    integer :: ierror
  end subroutine
  subroutine MPI_Type_dup(oldtype, newtype, ierror)
    import
    integer :: oldtype
    integer :: newtype
    integer :: ierror
  end subroutine
  subroutine PMPI_Type_dup(oldtype, newtype, ierror)
    import
    integer :: oldtype
    integer :: newtype
    integer :: ierror
  end subroutine
  subroutine MPI_Type_free(datatype, ierror)
    import
    integer :: datatype
    integer :: ierror
  end subroutine
  subroutine PMPI_Type_free(datatype, ierror)
    import
    integer :: datatype
    integer :: ierror
  end subroutine
  subroutine MPI_Type_get_contents(datatype, max_integers, max_addresses, max_datatypes, array_of_integers, array_of_addresses, array_of_datatypes, ierror)
    import
    integer :: datatype
    integer :: max_integers
    integer :: max_addresses
    integer :: max_datatypes
    integer :: array_of_integers(*)
    integer(8) :: array_of_addresses(*)
    integer :: array_of_datatypes(*)
    integer :: ierror
  end subroutine
  subroutine PMPI_Type_get_contents(datatype, max_integers, max_addresses, max_datatypes, array_of_integers, array_of_addresses, array_of_datatypes, ierror)
    import
    integer :: datatype
    integer :: max_integers
    integer :: max_addresses
    integer :: max_datatypes
    integer :: array_of_integers(*)
    integer(8) :: array_of_addresses(*)
    integer :: array_of_datatypes(*)
    integer :: ierror
  end subroutine
  subroutine MPI_Type_get_envelope(datatype, num_integers, num_addresses, num_datatypes, combiner, ierror)
    import
    integer :: datatype
    integer :: num_integers
    integer :: num_addresses
    integer :: num_datatypes
    integer :: combiner
    integer :: ierror
  end subroutine
  subroutine PMPI_Type_get_envelope(datatype, num_integers, num_addresses, num_datatypes, combiner, ierror)
    import
    integer :: datatype
    integer :: num_integers
    integer :: num_addresses
    integer :: num_datatypes
    integer :: combiner
    integer :: ierror
  end subroutine
  subroutine MPI_Type_get_extent(datatype, lb, extent, ierror)
    import
    integer :: datatype
    integer(8) :: lb
    integer(8) :: extent
    integer :: ierror
  end subroutine
  subroutine PMPI_Type_get_extent(datatype, lb, extent, ierror)
    import
    integer :: datatype
    integer(8) :: lb
    integer(8) :: extent
    integer :: ierror
  end subroutine
  subroutine MPI_Type_get_extent_x(datatype, lb, extent, ierror)
    import
    integer :: datatype
    integer(8) :: lb
    integer(8) :: extent
    integer :: ierror
  end subroutine
  subroutine PMPI_Type_get_extent_x(datatype, lb, extent, ierror)
    import
    integer :: datatype
    integer(8) :: lb
    integer(8) :: extent
    integer :: ierror
  end subroutine
  subroutine MPI_Type_get_true_extent(datatype, true_lb, true_extent, ierror)
    import
    integer :: datatype
    integer(8) :: true_lb
    integer(8) :: true_extent
    integer :: ierror
  end subroutine
  subroutine PMPI_Type_get_true_extent(datatype, true_lb, true_extent, ierror)
    import
    integer :: datatype
    integer(8) :: true_lb
    integer(8) :: true_extent
    integer :: ierror
  end subroutine
  subroutine MPI_Type_get_true_extent_x(datatype, true_lb, true_extent, ierror)
    import
    integer :: datatype
    integer(8) :: true_lb
    integer(8) :: true_extent
    integer :: ierror
  end subroutine
  subroutine PMPI_Type_get_true_extent_x(datatype, true_lb, true_extent, ierror)
    import
    integer :: datatype
    integer(8) :: true_lb
    integer(8) :: true_extent
    integer :: ierror
  end subroutine
  subroutine MPI_Type_get_value_index(value_type, index_type, pair_type, ierror)
    import
    integer :: value_type
    integer :: index_type
    integer :: pair_type
    integer :: ierror
  end subroutine
  subroutine PMPI_Type_get_value_index(value_type, index_type, pair_type, ierror)
    import
    integer :: value_type
    integer :: index_type
    integer :: pair_type
    integer :: ierror
  end subroutine
  subroutine MPI_Type_indexed(count, array_of_blocklengths, array_of_displacements, oldtype, newtype, ierror)
    import
    integer :: count
    integer :: array_of_blocklengths(*)
    integer :: array_of_displacements(*)
    integer :: oldtype
    integer :: newtype
    integer :: ierror
  end subroutine
  subroutine PMPI_Type_indexed(count, array_of_blocklengths, array_of_displacements, oldtype, newtype, ierror)
    import
    integer :: count
    integer :: array_of_blocklengths(*)
    integer :: array_of_displacements(*)
    integer :: oldtype
    integer :: newtype
    integer :: ierror
  end subroutine
  subroutine MPI_Type_match_size(typeclass, size, datatype, ierror)
    import
    integer :: typeclass
    integer :: size
    integer :: datatype
    integer :: ierror
  end subroutine
  subroutine PMPI_Type_match_size(typeclass, size, datatype, ierror)
    import
    integer :: typeclass
    integer :: size
    integer :: datatype
    integer :: ierror
  end subroutine
  subroutine MPI_Type_size(datatype, size, ierror)
    import
    integer :: datatype
    integer :: size
    integer :: ierror
  end subroutine
  subroutine PMPI_Type_size(datatype, size, ierror)
    import
    integer :: datatype
    integer :: size
    integer :: ierror
  end subroutine
  subroutine MPI_Type_size_x(datatype, size, ierror)
    import
    integer :: datatype
    integer(8) :: size
    integer :: ierror
  end subroutine
  subroutine PMPI_Type_size_x(datatype, size, ierror)
    import
    integer :: datatype
    integer(8) :: size
    integer :: ierror
  end subroutine
  subroutine MPI_Type_vector(count, blocklength, stride, oldtype, newtype, ierror)
    import
    integer :: count
    integer :: blocklength
    integer :: stride
    integer :: oldtype
    integer :: newtype
    integer :: ierror
  end subroutine
  subroutine PMPI_Type_vector(count, blocklength, stride, oldtype, newtype, ierror)
    import
    integer :: count
    integer :: blocklength
    integer :: stride
    integer :: oldtype
    integer :: newtype
    integer :: ierror
  end subroutine
  subroutine MPI_Unpack(inbuf, insize, position, outbuf, outcount, datatype, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: inbuf
    type(*) :: inbuf(*)
    integer :: insize
    integer :: position
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: outbuf
    type(*) :: outbuf(*)
    integer :: outcount
    integer :: datatype
    integer :: comm
    integer :: ierror
  end subroutine
  subroutine PMPI_Unpack(inbuf, insize, position, outbuf, outcount, datatype, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: inbuf
    type(*) :: inbuf(*)
    integer :: insize
    integer :: position
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: outbuf
    type(*) :: outbuf(*)
    integer :: outcount
    integer :: datatype
    integer :: comm
    integer :: ierror
  end subroutine
  subroutine MPI_Unpack_external(datarep, inbuf, insize, position, outbuf, outcount, datatype, ierror)
    import
    character(len=*) :: datarep
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: inbuf
    type(*) :: inbuf(*)
    integer(8) :: insize
    integer(8) :: position
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: outbuf
    type(*) :: outbuf(*)
    integer :: outcount
    integer :: datatype
    integer :: ierror
  end subroutine
  subroutine PMPI_Unpack_external(datarep, inbuf, insize, position, outbuf, outcount, datatype, ierror)
    import
    character(len=*) :: datarep
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: inbuf
    type(*) :: inbuf(*)
    integer(8) :: insize
    integer(8) :: position
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: outbuf
    type(*) :: outbuf(*)
    integer :: outcount
    integer :: datatype
    integer :: ierror
  end subroutine
  subroutine MPI_Allgather(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcount
    integer :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcount
    integer :: recvtype
    integer :: comm
    integer :: ierror
  end subroutine
  subroutine PMPI_Allgather(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcount
    integer :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcount
    integer :: recvtype
    integer :: comm
    integer :: ierror
  end subroutine
  subroutine MPI_Iallgather(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcount
    integer :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcount
    integer :: recvtype
    integer :: comm
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Iallgather(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcount
    integer :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcount
    integer :: recvtype
    integer :: comm
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Allgather_init(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcount
    integer :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcount
    integer :: recvtype
    integer :: comm
    integer :: info
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Allgather_init(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcount
    integer :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcount
    integer :: recvtype
    integer :: comm
    integer :: info
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Allgatherv(sendbuf, sendcount, sendtype, recvbuf, recvcounts, displs, recvtype, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcount
    integer :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcounts(*)
    integer :: displs(*)
    integer :: recvtype
    integer :: comm
    integer :: ierror
  end subroutine
  subroutine PMPI_Allgatherv(sendbuf, sendcount, sendtype, recvbuf, recvcounts, displs, recvtype, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcount
    integer :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcounts(*)
    integer :: displs(*)
    integer :: recvtype
    integer :: comm
    integer :: ierror
  end subroutine
  subroutine MPI_Iallgatherv(sendbuf, sendcount, sendtype, recvbuf, recvcounts, displs, recvtype, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcount
    integer :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcounts(*)
    integer :: displs(*)
    integer :: recvtype
    integer :: comm
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Iallgatherv(sendbuf, sendcount, sendtype, recvbuf, recvcounts, displs, recvtype, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcount
    integer :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcounts(*)
    integer :: displs(*)
    integer :: recvtype
    integer :: comm
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Allgatherv_init(sendbuf, sendcount, sendtype, recvbuf, recvcounts, displs, recvtype, comm, info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcount
    integer :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcounts(*)
    integer :: displs(*)
    integer :: recvtype
    integer :: comm
    integer :: info
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Allgatherv_init(sendbuf, sendcount, sendtype, recvbuf, recvcounts, displs, recvtype, comm, info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcount
    integer :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcounts(*)
    integer :: displs(*)
    integer :: recvtype
    integer :: comm
    integer :: info
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Allreduce(sendbuf, recvbuf, count, datatype, op, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: count
    integer :: datatype
    integer :: op
    integer :: comm
    integer :: ierror
  end subroutine
  subroutine PMPI_Allreduce(sendbuf, recvbuf, count, datatype, op, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: count
    integer :: datatype
    integer :: op
    integer :: comm
    integer :: ierror
  end subroutine
  subroutine MPI_Iallreduce(sendbuf, recvbuf, count, datatype, op, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: count
    integer :: datatype
    integer :: op
    integer :: comm
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Iallreduce(sendbuf, recvbuf, count, datatype, op, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: count
    integer :: datatype
    integer :: op
    integer :: comm
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Allreduce_init(sendbuf, recvbuf, count, datatype, op, comm, info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: count
    integer :: datatype
    integer :: op
    integer :: comm
    integer :: info
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Allreduce_init(sendbuf, recvbuf, count, datatype, op, comm, info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: count
    integer :: datatype
    integer :: op
    integer :: comm
    integer :: info
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Alltoall(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcount
    integer :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcount
    integer :: recvtype
    integer :: comm
    integer :: ierror
  end subroutine
  subroutine PMPI_Alltoall(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcount
    integer :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcount
    integer :: recvtype
    integer :: comm
    integer :: ierror
  end subroutine
  subroutine MPI_Ialltoall(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcount
    integer :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcount
    integer :: recvtype
    integer :: comm
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Ialltoall(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcount
    integer :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcount
    integer :: recvtype
    integer :: comm
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Alltoall_init(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcount
    integer :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcount
    integer :: recvtype
    integer :: comm
    integer :: info
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Alltoall_init(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcount
    integer :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcount
    integer :: recvtype
    integer :: comm
    integer :: info
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Alltoallv(sendbuf, sendcounts, sdispls, sendtype, recvbuf, recvcounts, rdispls, recvtype, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcounts(*)
    integer :: sdispls(*)
    integer :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcounts(*)
    integer :: rdispls(*)
    integer :: recvtype
    integer :: comm
    integer :: ierror
  end subroutine
  subroutine PMPI_Alltoallv(sendbuf, sendcounts, sdispls, sendtype, recvbuf, recvcounts, rdispls, recvtype, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcounts(*)
    integer :: sdispls(*)
    integer :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcounts(*)
    integer :: rdispls(*)
    integer :: recvtype
    integer :: comm
    integer :: ierror
  end subroutine
  subroutine MPI_Ialltoallv(sendbuf, sendcounts, sdispls, sendtype, recvbuf, recvcounts, rdispls, recvtype, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcounts(*)
    integer :: sdispls(*)
    integer :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcounts(*)
    integer :: rdispls(*)
    integer :: recvtype
    integer :: comm
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Ialltoallv(sendbuf, sendcounts, sdispls, sendtype, recvbuf, recvcounts, rdispls, recvtype, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcounts(*)
    integer :: sdispls(*)
    integer :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcounts(*)
    integer :: rdispls(*)
    integer :: recvtype
    integer :: comm
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Alltoallv_init(sendbuf, sendcounts, sdispls, sendtype, recvbuf, recvcounts, rdispls, recvtype, comm, info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcounts(*)
    integer :: sdispls(*)
    integer :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcounts(*)
    integer :: rdispls(*)
    integer :: recvtype
    integer :: comm
    integer :: info
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Alltoallv_init(sendbuf, sendcounts, sdispls, sendtype, recvbuf, recvcounts, rdispls, recvtype, comm, info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcounts(*)
    integer :: sdispls(*)
    integer :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcounts(*)
    integer :: rdispls(*)
    integer :: recvtype
    integer :: comm
    integer :: info
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Alltoallw(sendbuf, sendcounts, sdispls, sendtypes, recvbuf, recvcounts, rdispls, recvtypes, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcounts(*)
    integer :: sdispls(*)
    integer :: sendtypes(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcounts(*)
    integer :: rdispls(*)
    integer :: recvtypes(*)
    integer :: comm
    integer :: ierror
  end subroutine
  subroutine PMPI_Alltoallw(sendbuf, sendcounts, sdispls, sendtypes, recvbuf, recvcounts, rdispls, recvtypes, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcounts(*)
    integer :: sdispls(*)
    integer :: sendtypes(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcounts(*)
    integer :: rdispls(*)
    integer :: recvtypes(*)
    integer :: comm
    integer :: ierror
  end subroutine
  subroutine MPI_Ialltoallw(sendbuf, sendcounts, sdispls, sendtypes, recvbuf, recvcounts, rdispls, recvtypes, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcounts(*)
    integer :: sdispls(*)
    integer :: sendtypes(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcounts(*)
    integer :: rdispls(*)
    integer :: recvtypes(*)
    integer :: comm
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Ialltoallw(sendbuf, sendcounts, sdispls, sendtypes, recvbuf, recvcounts, rdispls, recvtypes, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcounts(*)
    integer :: sdispls(*)
    integer :: sendtypes(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcounts(*)
    integer :: rdispls(*)
    integer :: recvtypes(*)
    integer :: comm
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Alltoallw_init(sendbuf, sendcounts, sdispls, sendtypes, recvbuf, recvcounts, rdispls, recvtypes, comm, info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcounts(*)
    integer :: sdispls(*)
    integer :: sendtypes(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcounts(*)
    integer :: rdispls(*)
    integer :: recvtypes(*)
    integer :: comm
    integer :: info
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Alltoallw_init(sendbuf, sendcounts, sdispls, sendtypes, recvbuf, recvcounts, rdispls, recvtypes, comm, info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcounts(*)
    integer :: sdispls(*)
    integer :: sendtypes(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcounts(*)
    integer :: rdispls(*)
    integer :: recvtypes(*)
    integer :: comm
    integer :: info
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Barrier(comm, ierror)
    import
    integer :: comm
    integer :: ierror
  end subroutine
  subroutine PMPI_Barrier(comm, ierror)
    import
    integer :: comm
    integer :: ierror
  end subroutine
  subroutine MPI_Ibarrier(comm, request, ierror)
    import
    integer :: comm
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Ibarrier(comm, request, ierror)
    import
    integer :: comm
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Barrier_init(comm, info, request, ierror)
    import
    integer :: comm
    integer :: info
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Barrier_init(comm, info, request, ierror)
    import
    integer :: comm
    integer :: info
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Bcast(buffer, count, datatype, root, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buffer
    type(*) :: buffer(*)
    integer :: count
    integer :: datatype
    integer :: root
    integer :: comm
    integer :: ierror
  end subroutine
  subroutine PMPI_Bcast(buffer, count, datatype, root, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buffer
    type(*) :: buffer(*)
    integer :: count
    integer :: datatype
    integer :: root
    integer :: comm
    integer :: ierror
  end subroutine
  subroutine MPI_Ibcast(buffer, count, datatype, root, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buffer
    type(*) :: buffer(*)
    integer :: count
    integer :: datatype
    integer :: root
    integer :: comm
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Ibcast(buffer, count, datatype, root, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buffer
    type(*) :: buffer(*)
    integer :: count
    integer :: datatype
    integer :: root
    integer :: comm
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Bcast_init(buffer, count, datatype, root, comm, info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buffer
    type(*) :: buffer(*)
    integer :: count
    integer :: datatype
    integer :: root
    integer :: comm
    integer :: info
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Bcast_init(buffer, count, datatype, root, comm, info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buffer
    type(*) :: buffer(*)
    integer :: count
    integer :: datatype
    integer :: root
    integer :: comm
    integer :: info
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Exscan(sendbuf, recvbuf, count, datatype, op, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: count
    integer :: datatype
    integer :: op
    integer :: comm
    integer :: ierror
  end subroutine
  subroutine PMPI_Exscan(sendbuf, recvbuf, count, datatype, op, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: count
    integer :: datatype
    integer :: op
    integer :: comm
    integer :: ierror
  end subroutine
  subroutine MPI_Iexscan(sendbuf, recvbuf, count, datatype, op, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: count
    integer :: datatype
    integer :: op
    integer :: comm
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Iexscan(sendbuf, recvbuf, count, datatype, op, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: count
    integer :: datatype
    integer :: op
    integer :: comm
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Exscan_init(sendbuf, recvbuf, count, datatype, op, comm, info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: count
    integer :: datatype
    integer :: op
    integer :: comm
    integer :: info
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Exscan_init(sendbuf, recvbuf, count, datatype, op, comm, info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: count
    integer :: datatype
    integer :: op
    integer :: comm
    integer :: info
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Gather(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, root, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcount
    integer :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcount
    integer :: recvtype
    integer :: root
    integer :: comm
    integer :: ierror
  end subroutine
  subroutine PMPI_Gather(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, root, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcount
    integer :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcount
    integer :: recvtype
    integer :: root
    integer :: comm
    integer :: ierror
  end subroutine
  subroutine MPI_Igather(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, root, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcount
    integer :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcount
    integer :: recvtype
    integer :: root
    integer :: comm
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Igather(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, root, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcount
    integer :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcount
    integer :: recvtype
    integer :: root
    integer :: comm
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Gather_init(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, root, comm, info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcount
    integer :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcount
    integer :: recvtype
    integer :: root
    integer :: comm
    integer :: info
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Gather_init(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, root, comm, info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcount
    integer :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcount
    integer :: recvtype
    integer :: root
    integer :: comm
    integer :: info
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Gatherv(sendbuf, sendcount, sendtype, recvbuf, recvcounts, displs, recvtype, root, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcount
    integer :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcounts(*)
    integer :: displs(*)
    integer :: recvtype
    integer :: root
    integer :: comm
    integer :: ierror
  end subroutine
  subroutine PMPI_Gatherv(sendbuf, sendcount, sendtype, recvbuf, recvcounts, displs, recvtype, root, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcount
    integer :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcounts(*)
    integer :: displs(*)
    integer :: recvtype
    integer :: root
    integer :: comm
    integer :: ierror
  end subroutine
  subroutine MPI_Igatherv(sendbuf, sendcount, sendtype, recvbuf, recvcounts, displs, recvtype, root, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcount
    integer :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcounts(*)
    integer :: displs(*)
    integer :: recvtype
    integer :: root
    integer :: comm
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Igatherv(sendbuf, sendcount, sendtype, recvbuf, recvcounts, displs, recvtype, root, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcount
    integer :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcounts(*)
    integer :: displs(*)
    integer :: recvtype
    integer :: root
    integer :: comm
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Gatherv_init(sendbuf, sendcount, sendtype, recvbuf, recvcounts, displs, recvtype, root, comm, info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcount
    integer :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcounts(*)
    integer :: displs(*)
    integer :: recvtype
    integer :: root
    integer :: comm
    integer :: info
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Gatherv_init(sendbuf, sendcount, sendtype, recvbuf, recvcounts, displs, recvtype, root, comm, info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcount
    integer :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcounts(*)
    integer :: displs(*)
    integer :: recvtype
    integer :: root
    integer :: comm
    integer :: info
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Neighbor_allgather(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcount
    integer :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcount
    integer :: recvtype
    integer :: comm
    integer :: ierror
  end subroutine
  subroutine PMPI_Neighbor_allgather(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcount
    integer :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcount
    integer :: recvtype
    integer :: comm
    integer :: ierror
  end subroutine
  subroutine MPI_Ineighbor_allgather(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcount
    integer :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcount
    integer :: recvtype
    integer :: comm
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Ineighbor_allgather(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcount
    integer :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcount
    integer :: recvtype
    integer :: comm
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Neighbor_allgather_init(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcount
    integer :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcount
    integer :: recvtype
    integer :: comm
    integer :: info
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Neighbor_allgather_init(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcount
    integer :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcount
    integer :: recvtype
    integer :: comm
    integer :: info
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Neighbor_allgatherv(sendbuf, sendcount, sendtype, recvbuf, recvcounts, displs, recvtype, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcount
    integer :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcounts(*)
    integer :: displs(*)
    integer :: recvtype
    integer :: comm
    integer :: ierror
  end subroutine
  subroutine PMPI_Neighbor_allgatherv(sendbuf, sendcount, sendtype, recvbuf, recvcounts, displs, recvtype, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcount
    integer :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcounts(*)
    integer :: displs(*)
    integer :: recvtype
    integer :: comm
    integer :: ierror
  end subroutine
  subroutine MPI_Ineighbor_allgatherv(sendbuf, sendcount, sendtype, recvbuf, recvcounts, displs, recvtype, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcount
    integer :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcounts(*)
    integer :: displs(*)
    integer :: recvtype
    integer :: comm
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Ineighbor_allgatherv(sendbuf, sendcount, sendtype, recvbuf, recvcounts, displs, recvtype, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcount
    integer :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcounts(*)
    integer :: displs(*)
    integer :: recvtype
    integer :: comm
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Neighbor_allgatherv_init(sendbuf, sendcount, sendtype, recvbuf, recvcounts, displs, recvtype, comm, info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcount
    integer :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcounts(*)
    integer :: displs(*)
    integer :: recvtype
    integer :: comm
    integer :: info
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Neighbor_allgatherv_init(sendbuf, sendcount, sendtype, recvbuf, recvcounts, displs, recvtype, comm, info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcount
    integer :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcounts(*)
    integer :: displs(*)
    integer :: recvtype
    integer :: comm
    integer :: info
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Neighbor_alltoall(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcount
    integer :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcount
    integer :: recvtype
    integer :: comm
    integer :: ierror
  end subroutine
  subroutine PMPI_Neighbor_alltoall(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcount
    integer :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcount
    integer :: recvtype
    integer :: comm
    integer :: ierror
  end subroutine
  subroutine MPI_Ineighbor_alltoall(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcount
    integer :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcount
    integer :: recvtype
    integer :: comm
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Ineighbor_alltoall(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcount
    integer :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcount
    integer :: recvtype
    integer :: comm
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Neighbor_alltoall_init(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcount
    integer :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcount
    integer :: recvtype
    integer :: comm
    integer :: info
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Neighbor_alltoall_init(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcount
    integer :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcount
    integer :: recvtype
    integer :: comm
    integer :: info
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Neighbor_alltoallv(sendbuf, sendcounts, sdispls, sendtype, recvbuf, recvcounts, rdispls, recvtype, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcounts(*)
    integer :: sdispls(*)
    integer :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcounts(*)
    integer :: rdispls(*)
    integer :: recvtype
    integer :: comm
    integer :: ierror
  end subroutine
  subroutine PMPI_Neighbor_alltoallv(sendbuf, sendcounts, sdispls, sendtype, recvbuf, recvcounts, rdispls, recvtype, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcounts(*)
    integer :: sdispls(*)
    integer :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcounts(*)
    integer :: rdispls(*)
    integer :: recvtype
    integer :: comm
    integer :: ierror
  end subroutine
  subroutine MPI_Ineighbor_alltoallv(sendbuf, sendcounts, sdispls, sendtype, recvbuf, recvcounts, rdispls, recvtype, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcounts(*)
    integer :: sdispls(*)
    integer :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcounts(*)
    integer :: rdispls(*)
    integer :: recvtype
    integer :: comm
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Ineighbor_alltoallv(sendbuf, sendcounts, sdispls, sendtype, recvbuf, recvcounts, rdispls, recvtype, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcounts(*)
    integer :: sdispls(*)
    integer :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcounts(*)
    integer :: rdispls(*)
    integer :: recvtype
    integer :: comm
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Neighbor_alltoallv_init(sendbuf, sendcounts, sdispls, sendtype, recvbuf, recvcounts, rdispls, recvtype, comm, info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcounts(*)
    integer :: sdispls(*)
    integer :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcounts(*)
    integer :: rdispls(*)
    integer :: recvtype
    integer :: comm
    integer :: info
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Neighbor_alltoallv_init(sendbuf, sendcounts, sdispls, sendtype, recvbuf, recvcounts, rdispls, recvtype, comm, info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcounts(*)
    integer :: sdispls(*)
    integer :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcounts(*)
    integer :: rdispls(*)
    integer :: recvtype
    integer :: comm
    integer :: info
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Neighbor_alltoallw(sendbuf, sendcounts, sdispls, sendtypes, recvbuf, recvcounts, rdispls, recvtypes, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcounts(*)
    integer(8) :: sdispls(*)
    integer :: sendtypes(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcounts(*)
    integer(8) :: rdispls(*)
    integer :: recvtypes(*)
    integer :: comm
    integer :: ierror
  end subroutine
  subroutine PMPI_Neighbor_alltoallw(sendbuf, sendcounts, sdispls, sendtypes, recvbuf, recvcounts, rdispls, recvtypes, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcounts(*)
    integer(8) :: sdispls(*)
    integer :: sendtypes(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcounts(*)
    integer(8) :: rdispls(*)
    integer :: recvtypes(*)
    integer :: comm
    integer :: ierror
  end subroutine
  subroutine MPI_Ineighbor_alltoallw(sendbuf, sendcounts, sdispls, sendtypes, recvbuf, recvcounts, rdispls, recvtypes, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcounts(*)
    integer(8) :: sdispls(*)
    integer :: sendtypes(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcounts(*)
    integer(8) :: rdispls(*)
    integer :: recvtypes(*)
    integer :: comm
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Ineighbor_alltoallw(sendbuf, sendcounts, sdispls, sendtypes, recvbuf, recvcounts, rdispls, recvtypes, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcounts(*)
    integer(8) :: sdispls(*)
    integer :: sendtypes(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcounts(*)
    integer(8) :: rdispls(*)
    integer :: recvtypes(*)
    integer :: comm
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Neighbor_alltoallw_init(sendbuf, sendcounts, sdispls, sendtypes, recvbuf, recvcounts, rdispls, recvtypes, comm, info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcounts(*)
    integer(8) :: sdispls(*)
    integer :: sendtypes(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcounts(*)
    integer(8) :: rdispls(*)
    integer :: recvtypes(*)
    integer :: comm
    integer :: info
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Neighbor_alltoallw_init(sendbuf, sendcounts, sdispls, sendtypes, recvbuf, recvcounts, rdispls, recvtypes, comm, info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcounts(*)
    integer(8) :: sdispls(*)
    integer :: sendtypes(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcounts(*)
    integer(8) :: rdispls(*)
    integer :: recvtypes(*)
    integer :: comm
    integer :: info
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Op_commutative(op, commute, ierror)
    import
    integer :: op
    logical :: commute
    integer :: ierror
  end subroutine
  subroutine PMPI_Op_commutative(op, commute, ierror)
    import
    integer :: op
    logical :: commute
    integer :: ierror
  end subroutine
  subroutine MPI_Op_create(user_fn, commute, op, ierror)
    import
    external :: user_fn
    logical :: commute
    integer :: op
    integer :: ierror
  end subroutine
  subroutine PMPI_Op_create(user_fn, commute, op, ierror)
    import
    external :: user_fn
    logical :: commute
    integer :: op
    integer :: ierror
  end subroutine
  subroutine MPI_Op_free(op, ierror)
    import
    integer :: op
    integer :: ierror
  end subroutine
  subroutine PMPI_Op_free(op, ierror)
    import
    integer :: op
    integer :: ierror
  end subroutine
  subroutine MPI_Reduce(sendbuf, recvbuf, count, datatype, op, root, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: count
    integer :: datatype
    integer :: op
    integer :: root
    integer :: comm
    integer :: ierror
  end subroutine
  subroutine PMPI_Reduce(sendbuf, recvbuf, count, datatype, op, root, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: count
    integer :: datatype
    integer :: op
    integer :: root
    integer :: comm
    integer :: ierror
  end subroutine
  subroutine MPI_Ireduce(sendbuf, recvbuf, count, datatype, op, root, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: count
    integer :: datatype
    integer :: op
    integer :: root
    integer :: comm
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Ireduce(sendbuf, recvbuf, count, datatype, op, root, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: count
    integer :: datatype
    integer :: op
    integer :: root
    integer :: comm
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Reduce_init(sendbuf, recvbuf, count, datatype, op, root, comm, info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: count
    integer :: datatype
    integer :: op
    integer :: root
    integer :: comm
    integer :: info
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Reduce_init(sendbuf, recvbuf, count, datatype, op, root, comm, info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: count
    integer :: datatype
    integer :: op
    integer :: root
    integer :: comm
    integer :: info
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Reduce_local(inbuf, inoutbuf, count, datatype, op, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: inbuf
    type(*) :: inbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: inoutbuf
    type(*) :: inoutbuf(*)
    integer :: count
    integer :: datatype
    integer :: op
    integer :: ierror
  end subroutine
  subroutine PMPI_Reduce_local(inbuf, inoutbuf, count, datatype, op, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: inbuf
    type(*) :: inbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: inoutbuf
    type(*) :: inoutbuf(*)
    integer :: count
    integer :: datatype
    integer :: op
    integer :: ierror
  end subroutine
  subroutine MPI_Reduce_scatter(sendbuf, recvbuf, recvcounts, datatype, op, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcounts(*)
    integer :: datatype
    integer :: op
    integer :: comm
    integer :: ierror
  end subroutine
  subroutine PMPI_Reduce_scatter(sendbuf, recvbuf, recvcounts, datatype, op, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcounts(*)
    integer :: datatype
    integer :: op
    integer :: comm
    integer :: ierror
  end subroutine
  subroutine MPI_Ireduce_scatter(sendbuf, recvbuf, recvcounts, datatype, op, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcounts(*)
    integer :: datatype
    integer :: op
    integer :: comm
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Ireduce_scatter(sendbuf, recvbuf, recvcounts, datatype, op, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcounts(*)
    integer :: datatype
    integer :: op
    integer :: comm
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Reduce_scatter_init(sendbuf, recvbuf, recvcounts, datatype, op, comm, info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcounts(*)
    integer :: datatype
    integer :: op
    integer :: comm
    integer :: info
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Reduce_scatter_init(sendbuf, recvbuf, recvcounts, datatype, op, comm, info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcounts(*)
    integer :: datatype
    integer :: op
    integer :: comm
    integer :: info
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Reduce_scatter_block(sendbuf, recvbuf, recvcount, datatype, op, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcount
    integer :: datatype
    integer :: op
    integer :: comm
    integer :: ierror
  end subroutine
  subroutine PMPI_Reduce_scatter_block(sendbuf, recvbuf, recvcount, datatype, op, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcount
    integer :: datatype
    integer :: op
    integer :: comm
    integer :: ierror
  end subroutine
  subroutine MPI_Ireduce_scatter_block(sendbuf, recvbuf, recvcount, datatype, op, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcount
    integer :: datatype
    integer :: op
    integer :: comm
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Ireduce_scatter_block(sendbuf, recvbuf, recvcount, datatype, op, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcount
    integer :: datatype
    integer :: op
    integer :: comm
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Reduce_scatter_block_init(sendbuf, recvbuf, recvcount, datatype, op, comm, info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcount
    integer :: datatype
    integer :: op
    integer :: comm
    integer :: info
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Reduce_scatter_block_init(sendbuf, recvbuf, recvcount, datatype, op, comm, info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcount
    integer :: datatype
    integer :: op
    integer :: comm
    integer :: info
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Scan(sendbuf, recvbuf, count, datatype, op, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: count
    integer :: datatype
    integer :: op
    integer :: comm
    integer :: ierror
  end subroutine
  subroutine PMPI_Scan(sendbuf, recvbuf, count, datatype, op, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: count
    integer :: datatype
    integer :: op
    integer :: comm
    integer :: ierror
  end subroutine
  subroutine MPI_Iscan(sendbuf, recvbuf, count, datatype, op, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: count
    integer :: datatype
    integer :: op
    integer :: comm
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Iscan(sendbuf, recvbuf, count, datatype, op, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: count
    integer :: datatype
    integer :: op
    integer :: comm
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Scan_init(sendbuf, recvbuf, count, datatype, op, comm, info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: count
    integer :: datatype
    integer :: op
    integer :: comm
    integer :: info
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Scan_init(sendbuf, recvbuf, count, datatype, op, comm, info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: count
    integer :: datatype
    integer :: op
    integer :: comm
    integer :: info
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Scatter(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, root, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcount
    integer :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcount
    integer :: recvtype
    integer :: root
    integer :: comm
    integer :: ierror
  end subroutine
  subroutine PMPI_Scatter(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, root, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcount
    integer :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcount
    integer :: recvtype
    integer :: root
    integer :: comm
    integer :: ierror
  end subroutine
  subroutine MPI_Iscatter(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, root, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcount
    integer :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcount
    integer :: recvtype
    integer :: root
    integer :: comm
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Iscatter(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, root, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcount
    integer :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcount
    integer :: recvtype
    integer :: root
    integer :: comm
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Scatter_init(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, root, comm, info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcount
    integer :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcount
    integer :: recvtype
    integer :: root
    integer :: comm
    integer :: info
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Scatter_init(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, root, comm, info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcount
    integer :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcount
    integer :: recvtype
    integer :: root
    integer :: comm
    integer :: info
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Scatterv(sendbuf, sendcounts, displs, sendtype, recvbuf, recvcount, recvtype, root, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcounts(*)
    integer :: displs(*)
    integer :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcount
    integer :: recvtype
    integer :: root
    integer :: comm
    integer :: ierror
  end subroutine
  subroutine PMPI_Scatterv(sendbuf, sendcounts, displs, sendtype, recvbuf, recvcount, recvtype, root, comm, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcounts(*)
    integer :: displs(*)
    integer :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcount
    integer :: recvtype
    integer :: root
    integer :: comm
    integer :: ierror
  end subroutine
  subroutine MPI_Iscatterv(sendbuf, sendcounts, displs, sendtype, recvbuf, recvcount, recvtype, root, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcounts(*)
    integer :: displs(*)
    integer :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcount
    integer :: recvtype
    integer :: root
    integer :: comm
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Iscatterv(sendbuf, sendcounts, displs, sendtype, recvbuf, recvcount, recvtype, root, comm, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcounts(*)
    integer :: displs(*)
    integer :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcount
    integer :: recvtype
    integer :: root
    integer :: comm
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Scatterv_init(sendbuf, sendcounts, displs, sendtype, recvbuf, recvcount, recvtype, root, comm, info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcounts(*)
    integer :: displs(*)
    integer :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcount
    integer :: recvtype
    integer :: root
    integer :: comm
    integer :: info
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Scatterv_init(sendbuf, sendcounts, displs, sendtype, recvbuf, recvcount, recvtype, root, comm, info, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: sendbuf
    type(*) :: sendbuf(*)
    integer :: sendcounts(*)
    integer :: displs(*)
    integer :: sendtype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: recvbuf
    type(*) :: recvbuf(*)
    integer :: recvcount
    integer :: recvtype
    integer :: root
    integer :: comm
    integer :: info
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Comm_compare(comm1, comm2, result, ierror)
    import
    integer :: comm1
    integer :: comm2
    integer :: result
    integer :: ierror
  end subroutine
  subroutine PMPI_Comm_compare(comm1, comm2, result, ierror)
    import
    integer :: comm1
    integer :: comm2
    integer :: result
    integer :: ierror
  end subroutine
  subroutine MPI_Comm_create(comm, group, newcomm, ierror)
    import
    integer :: comm
    integer :: group
    integer :: newcomm
    integer :: ierror
  end subroutine
  subroutine PMPI_Comm_create(comm, group, newcomm, ierror)
    import
    integer :: comm
    integer :: group
    integer :: newcomm
    integer :: ierror
  end subroutine
  subroutine MPI_Comm_create_from_group(group, stringtag, info, errhandler, newcomm, ierror)
    import
    integer :: group
    character(len=*) :: stringtag
    integer :: info
    integer :: errhandler
    integer :: newcomm
    integer :: ierror
  end subroutine
  subroutine PMPI_Comm_create_from_group(group, stringtag, info, errhandler, newcomm, ierror)
    import
    integer :: group
    character(len=*) :: stringtag
    integer :: info
    integer :: errhandler
    integer :: newcomm
    integer :: ierror
  end subroutine
  subroutine MPI_Comm_create_group(comm, group, tag, newcomm, ierror)
    import
    integer :: comm
    integer :: group
    integer :: tag
    integer :: newcomm
    integer :: ierror
  end subroutine
  subroutine PMPI_Comm_create_group(comm, group, tag, newcomm, ierror)
    import
    integer :: comm
    integer :: group
    integer :: tag
    integer :: newcomm
    integer :: ierror
  end subroutine
  subroutine MPI_Comm_dup(comm, newcomm, ierror)
    import
    integer :: comm
    integer :: newcomm
    integer :: ierror
  end subroutine
  subroutine PMPI_Comm_dup(comm, newcomm, ierror)
    import
    integer :: comm
    integer :: newcomm
    integer :: ierror
  end subroutine
  subroutine MPI_Comm_dup_with_info(comm, info, newcomm, ierror)
    import
    integer :: comm
    integer :: info
    integer :: newcomm
    integer :: ierror
  end subroutine
  subroutine PMPI_Comm_dup_with_info(comm, info, newcomm, ierror)
    import
    integer :: comm
    integer :: info
    integer :: newcomm
    integer :: ierror
  end subroutine
  subroutine MPI_Comm_free(comm, ierror)
    import
    integer :: comm
    integer :: ierror
  end subroutine
  subroutine PMPI_Comm_free(comm, ierror)
    import
    integer :: comm
    integer :: ierror
  end subroutine
  subroutine MPI_Comm_get_info(comm, info_used, ierror)
    import
    integer :: comm
    integer :: info_used
    integer :: ierror
  end subroutine
  subroutine PMPI_Comm_get_info(comm, info_used, ierror)
    import
    integer :: comm
    integer :: info_used
    integer :: ierror
  end subroutine
  subroutine MPI_Comm_group(comm, group, ierror)
    import
    integer :: comm
    integer :: group
    integer :: ierror
  end subroutine
  subroutine PMPI_Comm_group(comm, group, ierror)
    import
    integer :: comm
    integer :: group
    integer :: ierror
  end subroutine
  subroutine MPI_Comm_idup(comm, newcomm, request, ierror)
    import
    integer :: comm
    integer :: newcomm
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Comm_idup(comm, newcomm, request, ierror)
    import
    integer :: comm
    integer :: newcomm
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Comm_idup_with_info(comm, info, newcomm, request, ierror)
    import
    integer :: comm
    integer :: info
    integer :: newcomm
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Comm_idup_with_info(comm, info, newcomm, request, ierror)
    import
    integer :: comm
    integer :: info
    integer :: newcomm
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Comm_rank(comm, rank, ierror)
    import
    integer :: comm
    integer :: rank
    integer :: ierror
  end subroutine
  subroutine PMPI_Comm_rank(comm, rank, ierror)
    import
    integer :: comm
    integer :: rank
    integer :: ierror
  end subroutine
  subroutine MPI_Comm_remote_group(comm, group, ierror)
    import
    integer :: comm
    integer :: group
    integer :: ierror
  end subroutine
  subroutine PMPI_Comm_remote_group(comm, group, ierror)
    import
    integer :: comm
    integer :: group
    integer :: ierror
  end subroutine
  subroutine MPI_Comm_remote_size(comm, size, ierror)
    import
    integer :: comm
    integer :: size
    integer :: ierror
  end subroutine
  subroutine PMPI_Comm_remote_size(comm, size, ierror)
    import
    integer :: comm
    integer :: size
    integer :: ierror
  end subroutine
  subroutine MPI_Comm_set_info(comm, info, ierror)
    import
    integer :: comm
    integer :: info
    integer :: ierror
  end subroutine
  subroutine PMPI_Comm_set_info(comm, info, ierror)
    import
    integer :: comm
    integer :: info
    integer :: ierror
  end subroutine
  subroutine MPI_Comm_size(comm, size, ierror)
    import
    integer :: comm
    integer :: size
    integer :: ierror
  end subroutine
  subroutine PMPI_Comm_size(comm, size, ierror)
    import
    integer :: comm
    integer :: size
    integer :: ierror
  end subroutine
  subroutine MPI_Comm_split(comm, color, key, newcomm, ierror)
    import
    integer :: comm
    integer :: color
    integer :: key
    integer :: newcomm
    integer :: ierror
  end subroutine
  subroutine PMPI_Comm_split(comm, color, key, newcomm, ierror)
    import
    integer :: comm
    integer :: color
    integer :: key
    integer :: newcomm
    integer :: ierror
  end subroutine
  subroutine MPI_Comm_split_type(comm, split_type, key, info, newcomm, ierror)
    import
    integer :: comm
    integer :: split_type
    integer :: key
    integer :: info
    integer :: newcomm
    integer :: ierror
  end subroutine
  subroutine PMPI_Comm_split_type(comm, split_type, key, info, newcomm, ierror)
    import
    integer :: comm
    integer :: split_type
    integer :: key
    integer :: info
    integer :: newcomm
    integer :: ierror
  end subroutine
  subroutine MPI_Comm_test_inter(comm, flag, ierror)
    import
    integer :: comm
    logical :: flag
    integer :: ierror
  end subroutine
  subroutine PMPI_Comm_test_inter(comm, flag, ierror)
    import
    integer :: comm
    logical :: flag
    integer :: ierror
  end subroutine
  subroutine MPI_Group_compare(group1, group2, result, ierror)
    import
    integer :: group1
    integer :: group2
    integer :: result
    integer :: ierror
  end subroutine
  subroutine PMPI_Group_compare(group1, group2, result, ierror)
    import
    integer :: group1
    integer :: group2
    integer :: result
    integer :: ierror
  end subroutine
  subroutine MPI_Group_difference(group1, group2, newgroup, ierror)
    import
    integer :: group1
    integer :: group2
    integer :: newgroup
    integer :: ierror
  end subroutine
  subroutine PMPI_Group_difference(group1, group2, newgroup, ierror)
    import
    integer :: group1
    integer :: group2
    integer :: newgroup
    integer :: ierror
  end subroutine
  subroutine MPI_Group_excl(group, n, ranks, newgroup, ierror)
    import
    integer :: group
    integer :: n
    integer :: ranks(*)
    integer :: newgroup
    integer :: ierror
  end subroutine
  subroutine PMPI_Group_excl(group, n, ranks, newgroup, ierror)
    import
    integer :: group
    integer :: n
    integer :: ranks(*)
    integer :: newgroup
    integer :: ierror
  end subroutine
  subroutine MPI_Group_free(group, ierror)
    import
    integer :: group
    integer :: ierror
  end subroutine
  subroutine PMPI_Group_free(group, ierror)
    import
    integer :: group
    integer :: ierror
  end subroutine
  subroutine MPI_Group_from_session_pset(session, pset_name, newgroup, ierror)
    import
    integer :: session
    character(len=*) :: pset_name
    integer :: newgroup
    integer :: ierror
  end subroutine
  subroutine PMPI_Group_from_session_pset(session, pset_name, newgroup, ierror)
    import
    integer :: session
    character(len=*) :: pset_name
    integer :: newgroup
    integer :: ierror
  end subroutine
  subroutine MPI_Group_incl(group, n, ranks, newgroup, ierror)
    import
    integer :: group
    integer :: n
    integer :: ranks(*)
    integer :: newgroup
    integer :: ierror
  end subroutine
  subroutine PMPI_Group_incl(group, n, ranks, newgroup, ierror)
    import
    integer :: group
    integer :: n
    integer :: ranks(*)
    integer :: newgroup
    integer :: ierror
  end subroutine
  subroutine MPI_Group_intersection(group1, group2, newgroup, ierror)
    import
    integer :: group1
    integer :: group2
    integer :: newgroup
    integer :: ierror
  end subroutine
  subroutine PMPI_Group_intersection(group1, group2, newgroup, ierror)
    import
    integer :: group1
    integer :: group2
    integer :: newgroup
    integer :: ierror
  end subroutine
  subroutine MPI_Group_range_excl(group, n, ranges, newgroup, ierror)
    import
    integer :: group
    integer :: n
    integer :: ranges(3,*)
    integer :: newgroup
    integer :: ierror
  end subroutine
  subroutine PMPI_Group_range_excl(group, n, ranges, newgroup, ierror)
    import
    integer :: group
    integer :: n
    integer :: ranges(3,*)
    integer :: newgroup
    integer :: ierror
  end subroutine
  subroutine MPI_Group_range_incl(group, n, ranges, newgroup, ierror)
    import
    integer :: group
    integer :: n
    integer :: ranges(3,*)
    integer :: newgroup
    integer :: ierror
  end subroutine
  subroutine PMPI_Group_range_incl(group, n, ranges, newgroup, ierror)
    import
    integer :: group
    integer :: n
    integer :: ranges(3,*)
    integer :: newgroup
    integer :: ierror
  end subroutine
  subroutine MPI_Group_rank(group, rank, ierror)
    import
    integer :: group
    integer :: rank
    integer :: ierror
  end subroutine
  subroutine PMPI_Group_rank(group, rank, ierror)
    import
    integer :: group
    integer :: rank
    integer :: ierror
  end subroutine
  subroutine MPI_Group_size(group, size, ierror)
    import
    integer :: group
    integer :: size
    integer :: ierror
  end subroutine
  subroutine PMPI_Group_size(group, size, ierror)
    import
    integer :: group
    integer :: size
    integer :: ierror
  end subroutine
  subroutine MPI_Group_translate_ranks(group1, n, ranks1, group2, ranks2, ierror)
    import
    integer :: group1
    integer :: n
    integer :: ranks1(*)
    integer :: group2
    integer :: ranks2(*)
    integer :: ierror
  end subroutine
  subroutine PMPI_Group_translate_ranks(group1, n, ranks1, group2, ranks2, ierror)
    import
    integer :: group1
    integer :: n
    integer :: ranks1(*)
    integer :: group2
    integer :: ranks2(*)
    integer :: ierror
  end subroutine
  subroutine MPI_Group_union(group1, group2, newgroup, ierror)
    import
    integer :: group1
    integer :: group2
    integer :: newgroup
    integer :: ierror
  end subroutine
  subroutine PMPI_Group_union(group1, group2, newgroup, ierror)
    import
    integer :: group1
    integer :: group2
    integer :: newgroup
    integer :: ierror
  end subroutine
  subroutine MPI_Intercomm_create(local_comm, local_leader, peer_comm, remote_leader, tag, newintercomm, ierror)
    import
    integer :: local_comm
    integer :: local_leader
    integer :: peer_comm
    integer :: remote_leader
    integer :: tag
    integer :: newintercomm
    integer :: ierror
  end subroutine
  subroutine PMPI_Intercomm_create(local_comm, local_leader, peer_comm, remote_leader, tag, newintercomm, ierror)
    import
    integer :: local_comm
    integer :: local_leader
    integer :: peer_comm
    integer :: remote_leader
    integer :: tag
    integer :: newintercomm
    integer :: ierror
  end subroutine
  subroutine MPI_Intercomm_create_from_groups(local_group, local_leader, remote_group, remote_leader, stringtag, info, errhandler, newintercomm, ierror)
    import
    integer :: local_group
    integer :: local_leader
    integer :: remote_group
    integer :: remote_leader
    character(len=*) :: stringtag
    integer :: info
    integer :: errhandler
    integer :: newintercomm
    integer :: ierror
  end subroutine
  subroutine PMPI_Intercomm_create_from_groups(local_group, local_leader, remote_group, remote_leader, stringtag, info, errhandler, newintercomm, ierror)
    import
    integer :: local_group
    integer :: local_leader
    integer :: remote_group
    integer :: remote_leader
    character(len=*) :: stringtag
    integer :: info
    integer :: errhandler
    integer :: newintercomm
    integer :: ierror
  end subroutine
  subroutine MPI_Intercomm_merge(intercomm, high, newintracomm, ierror)
    import
    integer :: intercomm
    logical :: high
    integer :: newintracomm
    integer :: ierror
  end subroutine
  subroutine PMPI_Intercomm_merge(intercomm, high, newintracomm, ierror)
    import
    integer :: intercomm
    logical :: high
    integer :: newintracomm
    integer :: ierror
  end subroutine
  subroutine MPI_Attr_delete(comm, keyval, ierror)
    import
    integer :: comm
    integer :: keyval
    integer :: ierror
  end subroutine
  subroutine PMPI_Attr_delete(comm, keyval, ierror)
    import
    integer :: comm
    integer :: keyval
    integer :: ierror
  end subroutine
  subroutine MPI_Attr_get(comm, keyval, attribute_val, flag, ierror)
    import
    integer :: comm
    integer :: keyval
    integer :: attribute_val
    logical :: flag
    integer :: ierror
  end subroutine
  subroutine PMPI_Attr_get(comm, keyval, attribute_val, flag, ierror)
    import
    integer :: comm
    integer :: keyval
    integer :: attribute_val
    logical :: flag
    integer :: ierror
  end subroutine
  subroutine MPI_Attr_put(comm, keyval, attribute_val, ierror)
    import
    integer :: comm
    integer :: keyval
    integer :: attribute_val
    integer :: ierror
  end subroutine
  subroutine PMPI_Attr_put(comm, keyval, attribute_val, ierror)
    import
    integer :: comm
    integer :: keyval
    integer :: attribute_val
    integer :: ierror
  end subroutine
  subroutine MPI_Comm_create_keyval(comm_copy_attr_fn, comm_delete_attr_fn, comm_keyval, extra_state, ierror)
    import
    external :: comm_copy_attr_fn
    external :: comm_delete_attr_fn
    integer :: comm_keyval
    integer(8) :: extra_state
    integer :: ierror
  end subroutine
  subroutine PMPI_Comm_create_keyval(comm_copy_attr_fn, comm_delete_attr_fn, comm_keyval, extra_state, ierror)
    import
    external :: comm_copy_attr_fn
    external :: comm_delete_attr_fn
    integer :: comm_keyval
    integer(8) :: extra_state
    integer :: ierror
  end subroutine
  subroutine MPI_Comm_delete_attr(comm, comm_keyval, ierror)
    import
    integer :: comm
    integer :: comm_keyval
    integer :: ierror
  end subroutine
  subroutine PMPI_Comm_delete_attr(comm, comm_keyval, ierror)
    import
    integer :: comm
    integer :: comm_keyval
    integer :: ierror
  end subroutine
  subroutine MPI_Comm_free_keyval(comm_keyval, ierror)
    import
    integer :: comm_keyval
    integer :: ierror
  end subroutine
  subroutine PMPI_Comm_free_keyval(comm_keyval, ierror)
    import
    integer :: comm_keyval
    integer :: ierror
  end subroutine
  subroutine MPI_Comm_get_attr(comm, comm_keyval, attribute_val, flag, ierror)
    import
    integer :: comm
    integer :: comm_keyval
    integer(8) :: attribute_val
    logical :: flag
    integer :: ierror
  end subroutine
  subroutine PMPI_Comm_get_attr(comm, comm_keyval, attribute_val, flag, ierror)
    import
    integer :: comm
    integer :: comm_keyval
    integer(8) :: attribute_val
    logical :: flag
    integer :: ierror
  end subroutine
  subroutine MPI_Comm_get_name(comm, comm_name, resultlen, ierror)
    import
    integer :: comm
    character(len=*) :: comm_name
    integer :: resultlen
    integer :: ierror
  end subroutine
  subroutine PMPI_Comm_get_name(comm, comm_name, resultlen, ierror)
    import
    integer :: comm
    character(len=*) :: comm_name
    integer :: resultlen
    integer :: ierror
  end subroutine
  subroutine MPI_Comm_set_attr(comm, comm_keyval, attribute_val, ierror)
    import
    integer :: comm
    integer :: comm_keyval
    integer(8) :: attribute_val
    integer :: ierror
  end subroutine
  subroutine PMPI_Comm_set_attr(comm, comm_keyval, attribute_val, ierror)
    import
    integer :: comm
    integer :: comm_keyval
    integer(8) :: attribute_val
    integer :: ierror
  end subroutine
  subroutine MPI_Comm_set_name(comm, comm_name, ierror)
    import
    integer :: comm
    character(len=*) :: comm_name
    integer :: ierror
  end subroutine
  subroutine PMPI_Comm_set_name(comm, comm_name, ierror)
    import
    integer :: comm
    character(len=*) :: comm_name
    integer :: ierror
  end subroutine
  subroutine MPI_Keyval_create(copy_fn, delete_fn, keyval, extra_state, ierror)
    import
    external :: copy_fn
    external :: delete_fn
    integer :: keyval
    integer :: extra_state
    integer :: ierror
  end subroutine
  subroutine PMPI_Keyval_create(copy_fn, delete_fn, keyval, extra_state, ierror)
    import
    external :: copy_fn
    external :: delete_fn
    integer :: keyval
    integer :: extra_state
    integer :: ierror
  end subroutine
  subroutine MPI_Keyval_free(keyval, ierror)
    import
    integer :: keyval
    integer :: ierror
  end subroutine
  subroutine PMPI_Keyval_free(keyval, ierror)
    import
    integer :: keyval
    integer :: ierror
  end subroutine
  subroutine MPI_Type_create_keyval(type_copy_attr_fn, type_delete_attr_fn, type_keyval, extra_state, ierror)
    import
    external :: type_copy_attr_fn
    external :: type_delete_attr_fn
    integer :: type_keyval
    integer(8) :: extra_state
    integer :: ierror
  end subroutine
  subroutine PMPI_Type_create_keyval(type_copy_attr_fn, type_delete_attr_fn, type_keyval, extra_state, ierror)
    import
    external :: type_copy_attr_fn
    external :: type_delete_attr_fn
    integer :: type_keyval
    integer(8) :: extra_state
    integer :: ierror
  end subroutine
  subroutine MPI_Type_delete_attr(datatype, type_keyval, ierror)
    import
    integer :: datatype
    integer :: type_keyval
    integer :: ierror
  end subroutine
  subroutine PMPI_Type_delete_attr(datatype, type_keyval, ierror)
    import
    integer :: datatype
    integer :: type_keyval
    integer :: ierror
  end subroutine
  subroutine MPI_Type_free_keyval(type_keyval, ierror)
    import
    integer :: type_keyval
    integer :: ierror
  end subroutine
  subroutine PMPI_Type_free_keyval(type_keyval, ierror)
    import
    integer :: type_keyval
    integer :: ierror
  end subroutine
  subroutine MPI_Type_get_attr(datatype, type_keyval, attribute_val, flag, ierror)
    import
    integer :: datatype
    integer :: type_keyval
    integer(8) :: attribute_val
    logical :: flag
    integer :: ierror
  end subroutine
  subroutine PMPI_Type_get_attr(datatype, type_keyval, attribute_val, flag, ierror)
    import
    integer :: datatype
    integer :: type_keyval
    integer(8) :: attribute_val
    logical :: flag
    integer :: ierror
  end subroutine
  subroutine MPI_Type_get_name(datatype, type_name, resultlen, ierror)
    import
    integer :: datatype
    character(len=*) :: type_name
    integer :: resultlen
    integer :: ierror
  end subroutine
  subroutine PMPI_Type_get_name(datatype, type_name, resultlen, ierror)
    import
    integer :: datatype
    character(len=*) :: type_name
    integer :: resultlen
    integer :: ierror
  end subroutine
  subroutine MPI_Type_set_attr(datatype, type_keyval, attribute_val, ierror)
    import
    integer :: datatype
    integer :: type_keyval
    integer(8) :: attribute_val
    integer :: ierror
  end subroutine
  subroutine PMPI_Type_set_attr(datatype, type_keyval, attribute_val, ierror)
    import
    integer :: datatype
    integer :: type_keyval
    integer(8) :: attribute_val
    integer :: ierror
  end subroutine
  subroutine MPI_Type_set_name(datatype, type_name, ierror)
    import
    integer :: datatype
    character(len=*) :: type_name
    integer :: ierror
  end subroutine
  subroutine PMPI_Type_set_name(datatype, type_name, ierror)
    import
    integer :: datatype
    character(len=*) :: type_name
    integer :: ierror
  end subroutine
  subroutine MPI_Win_create_keyval(win_copy_attr_fn, win_delete_attr_fn, win_keyval, extra_state, ierror)
    import
    external :: win_copy_attr_fn
    external :: win_delete_attr_fn
    integer :: win_keyval
    integer(8) :: extra_state
    integer :: ierror
  end subroutine
  subroutine PMPI_Win_create_keyval(win_copy_attr_fn, win_delete_attr_fn, win_keyval, extra_state, ierror)
    import
    external :: win_copy_attr_fn
    external :: win_delete_attr_fn
    integer :: win_keyval
    integer(8) :: extra_state
    integer :: ierror
  end subroutine
  subroutine MPI_Win_delete_attr(win, win_keyval, ierror)
    import
    integer :: win
    integer :: win_keyval
    integer :: ierror
  end subroutine
  subroutine PMPI_Win_delete_attr(win, win_keyval, ierror)
    import
    integer :: win
    integer :: win_keyval
    integer :: ierror
  end subroutine
  subroutine MPI_Win_free_keyval(win_keyval, ierror)
    import
    integer :: win_keyval
    integer :: ierror
  end subroutine
  subroutine PMPI_Win_free_keyval(win_keyval, ierror)
    import
    integer :: win_keyval
    integer :: ierror
  end subroutine
  subroutine MPI_Win_get_attr(win, win_keyval, attribute_val, flag, ierror)
    import
    integer :: win
    integer :: win_keyval
    integer(8) :: attribute_val
    logical :: flag
    integer :: ierror
  end subroutine
  subroutine PMPI_Win_get_attr(win, win_keyval, attribute_val, flag, ierror)
    import
    integer :: win
    integer :: win_keyval
    integer(8) :: attribute_val
    logical :: flag
    integer :: ierror
  end subroutine
  subroutine MPI_Win_get_name(win, win_name, resultlen, ierror)
    import
    integer :: win
    character(len=*) :: win_name
    integer :: resultlen
    integer :: ierror
  end subroutine
  subroutine PMPI_Win_get_name(win, win_name, resultlen, ierror)
    import
    integer :: win
    character(len=*) :: win_name
    integer :: resultlen
    integer :: ierror
  end subroutine
  subroutine MPI_Win_set_attr(win, win_keyval, attribute_val, ierror)
    import
    integer :: win
    integer :: win_keyval
    integer(8) :: attribute_val
    integer :: ierror
  end subroutine
  subroutine PMPI_Win_set_attr(win, win_keyval, attribute_val, ierror)
    import
    integer :: win
    integer :: win_keyval
    integer(8) :: attribute_val
    integer :: ierror
  end subroutine
  subroutine MPI_Win_set_name(win, win_name, ierror)
    import
    integer :: win
    character(len=*) :: win_name
    integer :: ierror
  end subroutine
  subroutine PMPI_Win_set_name(win, win_name, ierror)
    import
    integer :: win
    character(len=*) :: win_name
    integer :: ierror
  end subroutine
  subroutine MPI_Cart_coords(comm, rank, maxdims, coords, ierror)
    import
    integer :: comm
    integer :: rank
    integer :: maxdims
    integer :: coords(*)
    integer :: ierror
  end subroutine
  subroutine PMPI_Cart_coords(comm, rank, maxdims, coords, ierror)
    import
    integer :: comm
    integer :: rank
    integer :: maxdims
    integer :: coords(*)
    integer :: ierror
  end subroutine
  subroutine MPI_Cart_create(comm_old, ndims, dims, periods, reorder, comm_cart, ierror)
    import
    integer :: comm_old
    integer :: ndims
    integer :: dims(*)
    logical :: periods(*)
    logical :: reorder
    integer :: comm_cart
    integer :: ierror
  end subroutine
  subroutine PMPI_Cart_create(comm_old, ndims, dims, periods, reorder, comm_cart, ierror)
    import
    integer :: comm_old
    integer :: ndims
    integer :: dims(*)
    logical :: periods(*)
    logical :: reorder
    integer :: comm_cart
    integer :: ierror
  end subroutine
  subroutine MPI_Cart_get(comm, maxdims, dims, periods, coords, ierror)
    import
    integer :: comm
    integer :: maxdims
    integer :: dims(*)
    logical :: periods(*)
    integer :: coords(*)
    integer :: ierror
  end subroutine
  subroutine PMPI_Cart_get(comm, maxdims, dims, periods, coords, ierror)
    import
    integer :: comm
    integer :: maxdims
    integer :: dims(*)
    logical :: periods(*)
    integer :: coords(*)
    integer :: ierror
  end subroutine
  subroutine MPI_Cart_map(comm, ndims, dims, periods, newrank, ierror)
    import
    integer :: comm
    integer :: ndims
    integer :: dims(*)
    logical :: periods(*)
    integer :: newrank
    integer :: ierror
  end subroutine
  subroutine PMPI_Cart_map(comm, ndims, dims, periods, newrank, ierror)
    import
    integer :: comm
    integer :: ndims
    integer :: dims(*)
    logical :: periods(*)
    integer :: newrank
    integer :: ierror
  end subroutine
  subroutine MPI_Cart_rank(comm, coords, rank, ierror)
    import
    integer :: comm
    integer :: coords(*)
    integer :: rank
    integer :: ierror
  end subroutine
  subroutine PMPI_Cart_rank(comm, coords, rank, ierror)
    import
    integer :: comm
    integer :: coords(*)
    integer :: rank
    integer :: ierror
  end subroutine
  subroutine MPI_Cart_shift(comm, direction, disp, rank_source, rank_dest, ierror)
    import
    integer :: comm
    integer :: direction
    integer :: disp
    integer :: rank_source
    integer :: rank_dest
    integer :: ierror
  end subroutine
  subroutine PMPI_Cart_shift(comm, direction, disp, rank_source, rank_dest, ierror)
    import
    integer :: comm
    integer :: direction
    integer :: disp
    integer :: rank_source
    integer :: rank_dest
    integer :: ierror
  end subroutine
  subroutine MPI_Cart_sub(comm, remain_dims, newcomm, ierror)
    import
    integer :: comm
    logical :: remain_dims(*)
    integer :: newcomm
    integer :: ierror
  end subroutine
  subroutine PMPI_Cart_sub(comm, remain_dims, newcomm, ierror)
    import
    integer :: comm
    logical :: remain_dims(*)
    integer :: newcomm
    integer :: ierror
  end subroutine
  subroutine MPI_Cartdim_get(comm, ndims, ierror)
    import
    integer :: comm
    integer :: ndims
    integer :: ierror
  end subroutine
  subroutine PMPI_Cartdim_get(comm, ndims, ierror)
    import
    integer :: comm
    integer :: ndims
    integer :: ierror
  end subroutine
  subroutine MPI_Dims_create(nnodes, ndims, dims, ierror)
    import
    integer :: nnodes
    integer :: ndims
    integer :: dims(*)
    integer :: ierror
  end subroutine
  subroutine PMPI_Dims_create(nnodes, ndims, dims, ierror)
    import
    integer :: nnodes
    integer :: ndims
    integer :: dims(*)
    integer :: ierror
  end subroutine
  subroutine MPI_Dist_graph_create(comm_old, n, sources, degrees, destinations, weights, info, reorder, comm_dist_graph, ierror)
    import
    integer :: comm_old
    integer :: n
    integer :: sources(*)
    integer :: degrees(*)
    integer :: destinations(*)
    integer :: weights(*)
    integer :: info
    logical :: reorder
    integer :: comm_dist_graph
    integer :: ierror
  end subroutine
  subroutine PMPI_Dist_graph_create(comm_old, n, sources, degrees, destinations, weights, info, reorder, comm_dist_graph, ierror)
    import
    integer :: comm_old
    integer :: n
    integer :: sources(*)
    integer :: degrees(*)
    integer :: destinations(*)
    integer :: weights(*)
    integer :: info
    logical :: reorder
    integer :: comm_dist_graph
    integer :: ierror
  end subroutine
  subroutine MPI_Dist_graph_create_adjacent(comm_old, indegree, sources, sourceweights, outdegree, destinations, destweights, info, reorder, comm_dist_graph, ierror)
    import
    integer :: comm_old
    integer :: indegree
    integer :: sources(*)
    integer :: sourceweights(*)
    integer :: outdegree
    integer :: destinations(*)
    integer :: destweights(*)
    integer :: info
    logical :: reorder
    integer :: comm_dist_graph
    integer :: ierror
  end subroutine
  subroutine PMPI_Dist_graph_create_adjacent(comm_old, indegree, sources, sourceweights, outdegree, destinations, destweights, info, reorder, comm_dist_graph, ierror)
    import
    integer :: comm_old
    integer :: indegree
    integer :: sources(*)
    integer :: sourceweights(*)
    integer :: outdegree
    integer :: destinations(*)
    integer :: destweights(*)
    integer :: info
    logical :: reorder
    integer :: comm_dist_graph
    integer :: ierror
  end subroutine
  subroutine MPI_Dist_graph_neighbors(comm, maxindegree, sources, sourceweights, maxoutdegree, destinations, destweights, ierror)
    import
    integer :: comm
    integer :: maxindegree
    integer :: sources(*)
    integer :: sourceweights(*)
    integer :: maxoutdegree
    integer :: destinations(*)
    integer :: destweights(*)
    integer :: ierror
  end subroutine
  subroutine PMPI_Dist_graph_neighbors(comm, maxindegree, sources, sourceweights, maxoutdegree, destinations, destweights, ierror)
    import
    integer :: comm
    integer :: maxindegree
    integer :: sources(*)
    integer :: sourceweights(*)
    integer :: maxoutdegree
    integer :: destinations(*)
    integer :: destweights(*)
    integer :: ierror
  end subroutine
  subroutine MPI_Dist_graph_neighbors_count(comm, indegree, outdegree, weighted, ierror)
    import
    integer :: comm
    integer :: indegree
    integer :: outdegree
    logical :: weighted
    integer :: ierror
  end subroutine
  subroutine PMPI_Dist_graph_neighbors_count(comm, indegree, outdegree, weighted, ierror)
    import
    integer :: comm
    integer :: indegree
    integer :: outdegree
    logical :: weighted
    integer :: ierror
  end subroutine
  subroutine MPI_Graph_create(comm_old, nnodes, index, edges, reorder, comm_graph, ierror)
    import
    integer :: comm_old
    integer :: nnodes
    integer :: index(*)
    integer :: edges(*)
    logical :: reorder
    integer :: comm_graph
    integer :: ierror
  end subroutine
  subroutine PMPI_Graph_create(comm_old, nnodes, index, edges, reorder, comm_graph, ierror)
    import
    integer :: comm_old
    integer :: nnodes
    integer :: index(*)
    integer :: edges(*)
    logical :: reorder
    integer :: comm_graph
    integer :: ierror
  end subroutine
  subroutine MPI_Graph_get(comm, maxindex, maxedges, index, edges, ierror)
    import
    integer :: comm
    integer :: maxindex
    integer :: maxedges
    integer :: index(*)
    integer :: edges(*)
    integer :: ierror
  end subroutine
  subroutine PMPI_Graph_get(comm, maxindex, maxedges, index, edges, ierror)
    import
    integer :: comm
    integer :: maxindex
    integer :: maxedges
    integer :: index(*)
    integer :: edges(*)
    integer :: ierror
  end subroutine
  subroutine MPI_Graph_map(comm, nnodes, index, edges, newrank, ierror)
    import
    integer :: comm
    integer :: nnodes
    integer :: index(*)
    integer :: edges(*)
    integer :: newrank
    integer :: ierror
  end subroutine
  subroutine PMPI_Graph_map(comm, nnodes, index, edges, newrank, ierror)
    import
    integer :: comm
    integer :: nnodes
    integer :: index(*)
    integer :: edges(*)
    integer :: newrank
    integer :: ierror
  end subroutine
  subroutine MPI_Graph_neighbors(comm, rank, maxneighbors, neighbors, ierror)
    import
    integer :: comm
    integer :: rank
    integer :: maxneighbors
    integer :: neighbors(*)
    integer :: ierror
  end subroutine
  subroutine PMPI_Graph_neighbors(comm, rank, maxneighbors, neighbors, ierror)
    import
    integer :: comm
    integer :: rank
    integer :: maxneighbors
    integer :: neighbors(*)
    integer :: ierror
  end subroutine
  subroutine MPI_Graph_neighbors_count(comm, rank, nneighbors, ierror)
    import
    integer :: comm
    integer :: rank
    integer :: nneighbors
    integer :: ierror
  end subroutine
  subroutine PMPI_Graph_neighbors_count(comm, rank, nneighbors, ierror)
    import
    integer :: comm
    integer :: rank
    integer :: nneighbors
    integer :: ierror
  end subroutine
  subroutine MPI_Graphdims_get(comm, nnodes, nedges, ierror)
    import
    integer :: comm
    integer :: nnodes
    integer :: nedges
    integer :: ierror
  end subroutine
  subroutine PMPI_Graphdims_get(comm, nnodes, nedges, ierror)
    import
    integer :: comm
    integer :: nnodes
    integer :: nedges
    integer :: ierror
  end subroutine
  subroutine MPI_Topo_test(comm, status, ierror)
    import
    integer :: comm
    integer :: status
    integer :: ierror
  end subroutine
  subroutine PMPI_Topo_test(comm, status, ierror)
    import
    integer :: comm
    integer :: status
    integer :: ierror
  end subroutine
  subroutine MPI_Add_error_class(errorclass, ierror)
    import
    integer :: errorclass
    integer :: ierror
  end subroutine
  subroutine PMPI_Add_error_class(errorclass, ierror)
    import
    integer :: errorclass
    integer :: ierror
  end subroutine
  subroutine MPI_Add_error_code(errorclass, errorcode, ierror)
    import
    integer :: errorclass
    integer :: errorcode
    integer :: ierror
  end subroutine
  subroutine PMPI_Add_error_code(errorclass, errorcode, ierror)
    import
    integer :: errorclass
    integer :: errorcode
    integer :: ierror
  end subroutine
  subroutine MPI_Add_error_string(errorcode, string, ierror)
    import
    integer :: errorcode
    character(len=*) :: string
    integer :: ierror
  end subroutine
  subroutine PMPI_Add_error_string(errorcode, string, ierror)
    import
    integer :: errorcode
    character(len=*) :: string
    integer :: ierror
  end subroutine
  subroutine MPI_Comm_call_errhandler(comm, errorcode, ierror)
    import
    integer :: comm
    integer :: errorcode
    integer :: ierror
  end subroutine
  subroutine PMPI_Comm_call_errhandler(comm, errorcode, ierror)
    import
    integer :: comm
    integer :: errorcode
    integer :: ierror
  end subroutine
  subroutine MPI_Comm_create_errhandler(comm_errhandler_fn, errhandler, ierror)
    import
    external :: comm_errhandler_fn
    integer :: errhandler
    integer :: ierror
  end subroutine
  subroutine PMPI_Comm_create_errhandler(comm_errhandler_fn, errhandler, ierror)
    import
    external :: comm_errhandler_fn
    integer :: errhandler
    integer :: ierror
  end subroutine
  subroutine MPI_Comm_get_errhandler(comm, errhandler, ierror)
    import
    integer :: comm
    integer :: errhandler
    integer :: ierror
  end subroutine
  subroutine PMPI_Comm_get_errhandler(comm, errhandler, ierror)
    import
    integer :: comm
    integer :: errhandler
    integer :: ierror
  end subroutine
  subroutine MPI_Comm_set_errhandler(comm, errhandler, ierror)
    import
    integer :: comm
    integer :: errhandler
    integer :: ierror
  end subroutine
  subroutine PMPI_Comm_set_errhandler(comm, errhandler, ierror)
    import
    integer :: comm
    integer :: errhandler
    integer :: ierror
  end subroutine
  subroutine MPI_Errhandler_free(errhandler, ierror)
    import
    integer :: errhandler
    integer :: ierror
  end subroutine
  subroutine PMPI_Errhandler_free(errhandler, ierror)
    import
    integer :: errhandler
    integer :: ierror
  end subroutine
  subroutine MPI_Error_class(errorcode, errorclass, ierror)
    import
    integer :: errorcode
    integer :: errorclass
    integer :: ierror
  end subroutine
  subroutine PMPI_Error_class(errorcode, errorclass, ierror)
    import
    integer :: errorcode
    integer :: errorclass
    integer :: ierror
  end subroutine
  subroutine MPI_Error_string(errorcode, string, resultlen, ierror)
    import
    integer :: errorcode
    character(len=*) :: string
    integer :: resultlen
    integer :: ierror
  end subroutine
  subroutine PMPI_Error_string(errorcode, string, resultlen, ierror)
    import
    integer :: errorcode
    character(len=*) :: string
    integer :: resultlen
    integer :: ierror
  end subroutine
  subroutine MPI_File_call_errhandler(fh, errorcode, ierror)
    import
    integer :: fh
    integer :: errorcode
    integer :: ierror
  end subroutine
  subroutine PMPI_File_call_errhandler(fh, errorcode, ierror)
    import
    integer :: fh
    integer :: errorcode
    integer :: ierror
  end subroutine
  subroutine MPI_File_create_errhandler(file_errhandler_fn, errhandler, ierror)
    import
    external :: file_errhandler_fn
    integer :: errhandler
    integer :: ierror
  end subroutine
  subroutine PMPI_File_create_errhandler(file_errhandler_fn, errhandler, ierror)
    import
    external :: file_errhandler_fn
    integer :: errhandler
    integer :: ierror
  end subroutine
  subroutine MPI_File_get_errhandler(file, errhandler, ierror)
    import
    integer :: file
    integer :: errhandler
    integer :: ierror
  end subroutine
  subroutine PMPI_File_get_errhandler(file, errhandler, ierror)
    import
    integer :: file
    integer :: errhandler
    integer :: ierror
  end subroutine
  subroutine MPI_File_set_errhandler(file, errhandler, ierror)
    import
    integer :: file
    integer :: errhandler
    integer :: ierror
  end subroutine
  subroutine PMPI_File_set_errhandler(file, errhandler, ierror)
    import
    integer :: file
    integer :: errhandler
    integer :: ierror
  end subroutine
  subroutine MPI_Remove_error_class(errorclass, ierror)
    import
    integer :: errorclass
    integer :: ierror
  end subroutine
  subroutine PMPI_Remove_error_class(errorclass, ierror)
    import
    integer :: errorclass
    integer :: ierror
  end subroutine
  subroutine MPI_Remove_error_code(errorcode, ierror)
    import
    integer :: errorcode
    integer :: ierror
  end subroutine
  subroutine PMPI_Remove_error_code(errorcode, ierror)
    import
    integer :: errorcode
    integer :: ierror
  end subroutine
  subroutine MPI_Remove_error_string(errorcode, ierror)
    import
    integer :: errorcode
    integer :: ierror
  end subroutine
  subroutine PMPI_Remove_error_string(errorcode, ierror)
    import
    integer :: errorcode
    integer :: ierror
  end subroutine
  subroutine MPI_Session_call_errhandler(session, errorcode, ierror)
    import
    integer :: session
    integer :: errorcode
    integer :: ierror
  end subroutine
  subroutine PMPI_Session_call_errhandler(session, errorcode, ierror)
    import
    integer :: session
    integer :: errorcode
    integer :: ierror
  end subroutine
  subroutine MPI_Session_create_errhandler(session_errhandler_fn, errhandler, ierror)
    import
    external :: session_errhandler_fn
    integer :: errhandler
    integer :: ierror
  end subroutine
  subroutine PMPI_Session_create_errhandler(session_errhandler_fn, errhandler, ierror)
    import
    external :: session_errhandler_fn
    integer :: errhandler
    integer :: ierror
  end subroutine
  subroutine MPI_Session_get_errhandler(session, errhandler, ierror)
    import
    integer :: session
    integer :: errhandler
    integer :: ierror
  end subroutine
  subroutine PMPI_Session_get_errhandler(session, errhandler, ierror)
    import
    integer :: session
    integer :: errhandler
    integer :: ierror
  end subroutine
  subroutine MPI_Session_set_errhandler(session, errhandler, ierror)
    import
    integer :: session
    integer :: errhandler
    integer :: ierror
  end subroutine
  subroutine PMPI_Session_set_errhandler(session, errhandler, ierror)
    import
    integer :: session
    integer :: errhandler
    integer :: ierror
  end subroutine
  subroutine MPI_Win_call_errhandler(win, errorcode, ierror)
    import
    integer :: win
    integer :: errorcode
    integer :: ierror
  end subroutine
  subroutine PMPI_Win_call_errhandler(win, errorcode, ierror)
    import
    integer :: win
    integer :: errorcode
    integer :: ierror
  end subroutine
  subroutine MPI_Win_create_errhandler(win_errhandler_fn, errhandler, ierror)
    import
    external :: win_errhandler_fn
    integer :: errhandler
    integer :: ierror
  end subroutine
  subroutine PMPI_Win_create_errhandler(win_errhandler_fn, errhandler, ierror)
    import
    external :: win_errhandler_fn
    integer :: errhandler
    integer :: ierror
  end subroutine
  subroutine MPI_Win_get_errhandler(win, errhandler, ierror)
    import
    integer :: win
    integer :: errhandler
    integer :: ierror
  end subroutine
  subroutine PMPI_Win_get_errhandler(win, errhandler, ierror)
    import
    integer :: win
    integer :: errhandler
    integer :: ierror
  end subroutine
  subroutine MPI_Win_set_errhandler(win, errhandler, ierror)
    import
    integer :: win
    integer :: errhandler
    integer :: ierror
  end subroutine
  subroutine PMPI_Win_set_errhandler(win, errhandler, ierror)
    import
    integer :: win
    integer :: errhandler
    integer :: ierror
  end subroutine
  subroutine MPI_Info_create(info, ierror)
    import
    integer :: info
    integer :: ierror
  end subroutine
  subroutine PMPI_Info_create(info, ierror)
    import
    integer :: info
    integer :: ierror
  end subroutine
  subroutine MPI_Info_create_env(info, ierror)
    import
    integer :: info
    integer :: ierror
  end subroutine
  subroutine PMPI_Info_create_env(info, ierror)
    import
    integer :: info
    integer :: ierror
  end subroutine
  subroutine MPI_Info_delete(info, key, ierror)
    import
    integer :: info
    character(len=*) :: key
    integer :: ierror
  end subroutine
  subroutine PMPI_Info_delete(info, key, ierror)
    import
    integer :: info
    character(len=*) :: key
    integer :: ierror
  end subroutine
  subroutine MPI_Info_dup(info, newinfo, ierror)
    import
    integer :: info
    integer :: newinfo
    integer :: ierror
  end subroutine
  subroutine PMPI_Info_dup(info, newinfo, ierror)
    import
    integer :: info
    integer :: newinfo
    integer :: ierror
  end subroutine
  subroutine MPI_Info_free(info, ierror)
    import
    integer :: info
    integer :: ierror
  end subroutine
  subroutine PMPI_Info_free(info, ierror)
    import
    integer :: info
    integer :: ierror
  end subroutine
  subroutine MPI_Info_get(info, key, valuelen, value, flag, ierror)
    import
    integer :: info
    character(len=*) :: key
    integer :: valuelen
    character(len=*) :: value
    logical :: flag
    integer :: ierror
  end subroutine
  subroutine PMPI_Info_get(info, key, valuelen, value, flag, ierror)
    import
    integer :: info
    character(len=*) :: key
    integer :: valuelen
    character(len=*) :: value
    logical :: flag
    integer :: ierror
  end subroutine
  subroutine MPI_Info_get_nkeys(info, nkeys, ierror)
    import
    integer :: info
    integer :: nkeys
    integer :: ierror
  end subroutine
  subroutine PMPI_Info_get_nkeys(info, nkeys, ierror)
    import
    integer :: info
    integer :: nkeys
    integer :: ierror
  end subroutine
  subroutine MPI_Info_get_nthkey(info, n, key, ierror)
    import
    integer :: info
    integer :: n
    character(len=*) :: key
    integer :: ierror
  end subroutine
  subroutine PMPI_Info_get_nthkey(info, n, key, ierror)
    import
    integer :: info
    integer :: n
    character(len=*) :: key
    integer :: ierror
  end subroutine
  subroutine MPI_Info_get_string(info, key, buflen, value, flag, ierror)
    import
    integer :: info
    character(len=*) :: key
    integer :: buflen
    character(len=*) :: value
    logical :: flag
    integer :: ierror
  end subroutine
  subroutine PMPI_Info_get_string(info, key, buflen, value, flag, ierror)
    import
    integer :: info
    character(len=*) :: key
    integer :: buflen
    character(len=*) :: value
    logical :: flag
    integer :: ierror
  end subroutine
  subroutine MPI_Info_get_valuelen(info, key, valuelen, flag, ierror)
    import
    integer :: info
    character(len=*) :: key
    integer :: valuelen
    logical :: flag
    integer :: ierror
  end subroutine
  subroutine PMPI_Info_get_valuelen(info, key, valuelen, flag, ierror)
    import
    integer :: info
    character(len=*) :: key
    integer :: valuelen
    logical :: flag
    integer :: ierror
  end subroutine
  subroutine MPI_Info_set(info, key, value, ierror)
    import
    integer :: info
    character(len=*) :: key
    character(len=*) :: value
    integer :: ierror
  end subroutine
  subroutine PMPI_Info_set(info, key, value, ierror)
    import
    integer :: info
    character(len=*) :: key
    character(len=*) :: value
    integer :: ierror
  end subroutine
  subroutine MPI_Session_finalize(session, ierror)
    import
    integer :: session
    integer :: ierror
  end subroutine
  subroutine PMPI_Session_finalize(session, ierror)
    import
    integer :: session
    integer :: ierror
  end subroutine
  subroutine MPI_Session_get_info(session, info_used, ierror)
    import
    integer :: session
    integer :: info_used
    integer :: ierror
  end subroutine
  subroutine PMPI_Session_get_info(session, info_used, ierror)
    import
    integer :: session
    integer :: info_used
    integer :: ierror
  end subroutine
  subroutine MPI_Session_get_nth_pset(session, info, n, pset_len, pset_name, ierror)
    import
    integer :: session
    integer :: info
    integer :: n
    integer :: pset_len
    character(len=*) :: pset_name
    integer :: ierror
  end subroutine
  subroutine PMPI_Session_get_nth_pset(session, info, n, pset_len, pset_name, ierror)
    import
    integer :: session
    integer :: info
    integer :: n
    integer :: pset_len
    character(len=*) :: pset_name
    integer :: ierror
  end subroutine
  subroutine MPI_Session_get_num_psets(session, info, npset_names, ierror)
    import
    integer :: session
    integer :: info
    integer :: npset_names
    integer :: ierror
  end subroutine
  subroutine PMPI_Session_get_num_psets(session, info, npset_names, ierror)
    import
    integer :: session
    integer :: info
    integer :: npset_names
    integer :: ierror
  end subroutine
  subroutine MPI_Session_get_pset_info(session, pset_name, info, ierror)
    import
    integer :: session
    character(len=*) :: pset_name
    integer :: info
    integer :: ierror
  end subroutine
  subroutine PMPI_Session_get_pset_info(session, pset_name, info, ierror)
    import
    integer :: session
    character(len=*) :: pset_name
    integer :: info
    integer :: ierror
  end subroutine
  subroutine MPI_Session_init(info, errhandler, session, ierror)
    import
    integer :: info
    integer :: errhandler
    integer :: session
    integer :: ierror
  end subroutine
  subroutine PMPI_Session_init(info, errhandler, session, ierror)
    import
    integer :: info
    integer :: errhandler
    integer :: session
    integer :: ierror
  end subroutine
  subroutine MPI_Close_port(port_name, ierror)
    import
    character(len=*) :: port_name
    integer :: ierror
  end subroutine
  subroutine PMPI_Close_port(port_name, ierror)
    import
    character(len=*) :: port_name
    integer :: ierror
  end subroutine
  subroutine MPI_Comm_accept(port_name, info, root, comm, newcomm, ierror)
    import
    character(len=*) :: port_name
    integer :: info
    integer :: root
    integer :: comm
    integer :: newcomm
    integer :: ierror
  end subroutine
  subroutine PMPI_Comm_accept(port_name, info, root, comm, newcomm, ierror)
    import
    character(len=*) :: port_name
    integer :: info
    integer :: root
    integer :: comm
    integer :: newcomm
    integer :: ierror
  end subroutine
  subroutine MPI_Comm_connect(port_name, info, root, comm, newcomm, ierror)
    import
    character(len=*) :: port_name
    integer :: info
    integer :: root
    integer :: comm
    integer :: newcomm
    integer :: ierror
  end subroutine
  subroutine PMPI_Comm_connect(port_name, info, root, comm, newcomm, ierror)
    import
    character(len=*) :: port_name
    integer :: info
    integer :: root
    integer :: comm
    integer :: newcomm
    integer :: ierror
  end subroutine
  subroutine MPI_Comm_disconnect(comm, ierror)
    import
    integer :: comm
    integer :: ierror
  end subroutine
  subroutine PMPI_Comm_disconnect(comm, ierror)
    import
    integer :: comm
    integer :: ierror
  end subroutine
  subroutine MPI_Comm_get_parent(parent, ierror)
    import
    integer :: parent
    integer :: ierror
  end subroutine
  subroutine PMPI_Comm_get_parent(parent, ierror)
    import
    integer :: parent
    integer :: ierror
  end subroutine
  subroutine MPI_Comm_join(fd, intercomm, ierror)
    import
    integer :: fd
    integer :: intercomm
    integer :: ierror
  end subroutine
  subroutine PMPI_Comm_join(fd, intercomm, ierror)
    import
    integer :: fd
    integer :: intercomm
    integer :: ierror
  end subroutine
  subroutine MPI_Comm_spawn(command, argv, maxprocs, info, root, comm, intercomm, array_of_errcodes, ierror)
    import
    character(len=*) :: command
    character(len=*) :: argv(*)
    integer :: maxprocs
    integer :: info
    integer :: root
    integer :: comm
    integer :: intercomm
    integer :: array_of_errcodes(*)
    integer :: ierror
  end subroutine
  subroutine PMPI_Comm_spawn(command, argv, maxprocs, info, root, comm, intercomm, array_of_errcodes, ierror)
    import
    character(len=*) :: command
    character(len=*) :: argv(*)
    integer :: maxprocs
    integer :: info
    integer :: root
    integer :: comm
    integer :: intercomm
    integer :: array_of_errcodes(*)
    integer :: ierror
  end subroutine
  subroutine MPI_Comm_spawn_multiple(count, array_of_commands, array_of_argv, array_of_maxprocs, array_of_info, root, comm, intercomm, array_of_errcodes, ierror)
    import
    integer :: count
    character(len=*) :: array_of_commands(*)
    character(len=*) :: array_of_argv(count,*)
    integer :: array_of_maxprocs(*)
    integer :: array_of_info(*)
    integer :: root
    integer :: comm
    integer :: intercomm
    integer :: array_of_errcodes(*)
    integer :: ierror
  end subroutine
  subroutine PMPI_Comm_spawn_multiple(count, array_of_commands, array_of_argv, array_of_maxprocs, array_of_info, root, comm, intercomm, array_of_errcodes, ierror)
    import
    integer :: count
    character(len=*) :: array_of_commands(*)
    character(len=*) :: array_of_argv(count,*)
    integer :: array_of_maxprocs(*)
    integer :: array_of_info(*)
    integer :: root
    integer :: comm
    integer :: intercomm
    integer :: array_of_errcodes(*)
    integer :: ierror
  end subroutine
  subroutine MPI_Lookup_name(service_name, info, port_name, ierror)
    import
    character(len=*) :: service_name
    integer :: info
    character(len=*) :: port_name
    integer :: ierror
  end subroutine
  subroutine PMPI_Lookup_name(service_name, info, port_name, ierror)
    import
    character(len=*) :: service_name
    integer :: info
    character(len=*) :: port_name
    integer :: ierror
  end subroutine
  subroutine MPI_Open_port(info, port_name, ierror)
    import
    integer :: info
    character(len=*) :: port_name
    integer :: ierror
  end subroutine
  subroutine PMPI_Open_port(info, port_name, ierror)
    import
    integer :: info
    character(len=*) :: port_name
    integer :: ierror
  end subroutine
  subroutine MPI_Publish_name(service_name, info, port_name, ierror)
    import
    character(len=*) :: service_name
    integer :: info
    character(len=*) :: port_name
    integer :: ierror
  end subroutine
  subroutine PMPI_Publish_name(service_name, info, port_name, ierror)
    import
    character(len=*) :: service_name
    integer :: info
    character(len=*) :: port_name
    integer :: ierror
  end subroutine
  subroutine MPI_Unpublish_name(service_name, info, port_name, ierror)
    import
    character(len=*) :: service_name
    integer :: info
    character(len=*) :: port_name
    integer :: ierror
  end subroutine
  subroutine PMPI_Unpublish_name(service_name, info, port_name, ierror)
    import
    character(len=*) :: service_name
    integer :: info
    character(len=*) :: port_name
    integer :: ierror
  end subroutine
  subroutine MPI_Accumulate(origin_addr, origin_count, origin_datatype, target_rank, target_disp, target_count, target_datatype, op, win, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    type(*) :: origin_addr(*)
    integer :: origin_count
    integer :: origin_datatype
    integer :: target_rank
    integer(8) :: target_disp
    integer :: target_count
    integer :: target_datatype
    integer :: op
    integer :: win
    integer :: ierror
  end subroutine
  subroutine PMPI_Accumulate(origin_addr, origin_count, origin_datatype, target_rank, target_disp, target_count, target_datatype, op, win, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    type(*) :: origin_addr(*)
    integer :: origin_count
    integer :: origin_datatype
    integer :: target_rank
    integer(8) :: target_disp
    integer :: target_count
    integer :: target_datatype
    integer :: op
    integer :: win
    integer :: ierror
  end subroutine
  subroutine MPI_Compare_and_swap(origin_addr, compare_addr, result_addr, datatype, target_rank, target_disp, win, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    type(*) :: origin_addr(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: compare_addr
    type(*) :: compare_addr(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: result_addr
    type(*) :: result_addr(*)
    integer :: datatype
    integer :: target_rank
    integer(8) :: target_disp
    integer :: win
    integer :: ierror
  end subroutine
  subroutine PMPI_Compare_and_swap(origin_addr, compare_addr, result_addr, datatype, target_rank, target_disp, win, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    type(*) :: origin_addr(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: compare_addr
    type(*) :: compare_addr(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: result_addr
    type(*) :: result_addr(*)
    integer :: datatype
    integer :: target_rank
    integer(8) :: target_disp
    integer :: win
    integer :: ierror
  end subroutine
  subroutine MPI_Fetch_and_op(origin_addr, result_addr, datatype, target_rank, target_disp, op, win, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    type(*) :: origin_addr(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: result_addr
    type(*) :: result_addr(*)
    integer :: datatype
    integer :: target_rank
    integer(8) :: target_disp
    integer :: op
    integer :: win
    integer :: ierror
  end subroutine
  subroutine PMPI_Fetch_and_op(origin_addr, result_addr, datatype, target_rank, target_disp, op, win, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    type(*) :: origin_addr(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: result_addr
    type(*) :: result_addr(*)
    integer :: datatype
    integer :: target_rank
    integer(8) :: target_disp
    integer :: op
    integer :: win
    integer :: ierror
  end subroutine
  subroutine MPI_Get(origin_addr, origin_count, origin_datatype, target_rank, target_disp, target_count, target_datatype, win, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    type(*) :: origin_addr(*)
    integer :: origin_count
    integer :: origin_datatype
    integer :: target_rank
    integer(8) :: target_disp
    integer :: target_count
    integer :: target_datatype
    integer :: win
    integer :: ierror
  end subroutine
  subroutine PMPI_Get(origin_addr, origin_count, origin_datatype, target_rank, target_disp, target_count, target_datatype, win, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    type(*) :: origin_addr(*)
    integer :: origin_count
    integer :: origin_datatype
    integer :: target_rank
    integer(8) :: target_disp
    integer :: target_count
    integer :: target_datatype
    integer :: win
    integer :: ierror
  end subroutine
  subroutine MPI_Get_accumulate(origin_addr, origin_count, origin_datatype, result_addr, result_count, result_datatype, target_rank, target_disp, target_count, target_datatype, op, win, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    type(*) :: origin_addr(*)
    integer :: origin_count
    integer :: origin_datatype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: result_addr
    type(*) :: result_addr(*)
    integer :: result_count
    integer :: result_datatype
    integer :: target_rank
    integer(8) :: target_disp
    integer :: target_count
    integer :: target_datatype
    integer :: op
    integer :: win
    integer :: ierror
  end subroutine
  subroutine PMPI_Get_accumulate(origin_addr, origin_count, origin_datatype, result_addr, result_count, result_datatype, target_rank, target_disp, target_count, target_datatype, op, win, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    type(*) :: origin_addr(*)
    integer :: origin_count
    integer :: origin_datatype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: result_addr
    type(*) :: result_addr(*)
    integer :: result_count
    integer :: result_datatype
    integer :: target_rank
    integer(8) :: target_disp
    integer :: target_count
    integer :: target_datatype
    integer :: op
    integer :: win
    integer :: ierror
  end subroutine
  subroutine MPI_Put(origin_addr, origin_count, origin_datatype, target_rank, target_disp, target_count, target_datatype, win, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    type(*) :: origin_addr(*)
    integer :: origin_count
    integer :: origin_datatype
    integer :: target_rank
    integer(8) :: target_disp
    integer :: target_count
    integer :: target_datatype
    integer :: win
    integer :: ierror
  end subroutine
  subroutine PMPI_Put(origin_addr, origin_count, origin_datatype, target_rank, target_disp, target_count, target_datatype, win, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    type(*) :: origin_addr(*)
    integer :: origin_count
    integer :: origin_datatype
    integer :: target_rank
    integer(8) :: target_disp
    integer :: target_count
    integer :: target_datatype
    integer :: win
    integer :: ierror
  end subroutine
  subroutine MPI_Raccumulate(origin_addr, origin_count, origin_datatype, target_rank, target_disp, target_count, target_datatype, op, win, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    type(*) :: origin_addr(*)
    integer :: origin_count
    integer :: origin_datatype
    integer :: target_rank
    integer(8) :: target_disp
    integer :: target_count
    integer :: target_datatype
    integer :: op
    integer :: win
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Raccumulate(origin_addr, origin_count, origin_datatype, target_rank, target_disp, target_count, target_datatype, op, win, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    type(*) :: origin_addr(*)
    integer :: origin_count
    integer :: origin_datatype
    integer :: target_rank
    integer(8) :: target_disp
    integer :: target_count
    integer :: target_datatype
    integer :: op
    integer :: win
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Rget(origin_addr, origin_count, origin_datatype, target_rank, target_disp, target_count, target_datatype, win, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    type(*) :: origin_addr(*)
    integer :: origin_count
    integer :: origin_datatype
    integer :: target_rank
    integer(8) :: target_disp
    integer :: target_count
    integer :: target_datatype
    integer :: win
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Rget(origin_addr, origin_count, origin_datatype, target_rank, target_disp, target_count, target_datatype, win, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    type(*) :: origin_addr(*)
    integer :: origin_count
    integer :: origin_datatype
    integer :: target_rank
    integer(8) :: target_disp
    integer :: target_count
    integer :: target_datatype
    integer :: win
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Rget_accumulate(origin_addr, origin_count, origin_datatype, result_addr, result_count, result_datatype, target_rank, target_disp, target_count, target_datatype, op, win, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    type(*) :: origin_addr(*)
    integer :: origin_count
    integer :: origin_datatype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: result_addr
    type(*) :: result_addr(*)
    integer :: result_count
    integer :: result_datatype
    integer :: target_rank
    integer(8) :: target_disp
    integer :: target_count
    integer :: target_datatype
    integer :: op
    integer :: win
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Rget_accumulate(origin_addr, origin_count, origin_datatype, result_addr, result_count, result_datatype, target_rank, target_disp, target_count, target_datatype, op, win, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    type(*) :: origin_addr(*)
    integer :: origin_count
    integer :: origin_datatype
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: result_addr
    type(*) :: result_addr(*)
    integer :: result_count
    integer :: result_datatype
    integer :: target_rank
    integer(8) :: target_disp
    integer :: target_count
    integer :: target_datatype
    integer :: op
    integer :: win
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Rput(origin_addr, origin_count, origin_datatype, target_rank, target_disp, target_count, target_datatype, win, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    type(*) :: origin_addr(*)
    integer :: origin_count
    integer :: origin_datatype
    integer :: target_rank
    integer(8) :: target_disp
    integer :: target_count
    integer :: target_datatype
    integer :: win
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_Rput(origin_addr, origin_count, origin_datatype, target_rank, target_disp, target_count, target_datatype, win, request, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: origin_addr
    type(*) :: origin_addr(*)
    integer :: origin_count
    integer :: origin_datatype
    integer :: target_rank
    integer(8) :: target_disp
    integer :: target_count
    integer :: target_datatype
    integer :: win
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_Win_attach(win, base, size, ierror)
    import
    integer :: win
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: base
    type(*) :: base(*)
    integer(8) :: size
    integer :: ierror
  end subroutine
  subroutine PMPI_Win_attach(win, base, size, ierror)
    import
    integer :: win
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: base
    type(*) :: base(*)
    integer(8) :: size
    integer :: ierror
  end subroutine
  subroutine MPI_Win_complete(win, ierror)
    import
    integer :: win
    integer :: ierror
  end subroutine
  subroutine PMPI_Win_complete(win, ierror)
    import
    integer :: win
    integer :: ierror
  end subroutine
  subroutine MPI_Win_create(base, size, disp_unit, info, comm, win, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: base
    type(*) :: base(*)
    integer(8) :: size
    integer :: disp_unit
    integer :: info
    integer :: comm
    integer :: win
    integer :: ierror
  end subroutine
  subroutine PMPI_Win_create(base, size, disp_unit, info, comm, win, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: base
    type(*) :: base(*)
    integer(8) :: size
    integer :: disp_unit
    integer :: info
    integer :: comm
    integer :: win
    integer :: ierror
  end subroutine
  subroutine MPI_Win_create_dynamic(info, comm, win, ierror)
    import
    integer :: info
    integer :: comm
    integer :: win
    integer :: ierror
  end subroutine
  subroutine PMPI_Win_create_dynamic(info, comm, win, ierror)
    import
    integer :: info
    integer :: comm
    integer :: win
    integer :: ierror
  end subroutine
  subroutine MPI_Win_detach(win, base, ierror)
    import
    integer :: win
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: base
    type(*) :: base(*)
    integer :: ierror
  end subroutine
  subroutine PMPI_Win_detach(win, base, ierror)
    import
    integer :: win
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: base
    type(*) :: base(*)
    integer :: ierror
  end subroutine
  subroutine MPI_Win_fence(assert, win, ierror)
    import
    integer :: assert
    integer :: win
    integer :: ierror
  end subroutine
  subroutine PMPI_Win_fence(assert, win, ierror)
    import
    integer :: assert
    integer :: win
    integer :: ierror
  end subroutine
  subroutine MPI_Win_flush(rank, win, ierror)
    import
    integer :: rank
    integer :: win
    integer :: ierror
  end subroutine
  subroutine PMPI_Win_flush(rank, win, ierror)
    import
    integer :: rank
    integer :: win
    integer :: ierror
  end subroutine
  subroutine MPI_Win_flush_all(win, ierror)
    import
    integer :: win
    integer :: ierror
  end subroutine
  subroutine PMPI_Win_flush_all(win, ierror)
    import
    integer :: win
    integer :: ierror
  end subroutine
  subroutine MPI_Win_flush_local(rank, win, ierror)
    import
    integer :: rank
    integer :: win
    integer :: ierror
  end subroutine
  subroutine PMPI_Win_flush_local(rank, win, ierror)
    import
    integer :: rank
    integer :: win
    integer :: ierror
  end subroutine
  subroutine MPI_Win_flush_local_all(win, ierror)
    import
    integer :: win
    integer :: ierror
  end subroutine
  subroutine PMPI_Win_flush_local_all(win, ierror)
    import
    integer :: win
    integer :: ierror
  end subroutine
  subroutine MPI_Win_free(win, ierror)
    import
    integer :: win
    integer :: ierror
  end subroutine
  subroutine PMPI_Win_free(win, ierror)
    import
    integer :: win
    integer :: ierror
  end subroutine
  subroutine MPI_Win_get_group(win, group, ierror)
    import
    integer :: win
    integer :: group
    integer :: ierror
  end subroutine
  subroutine PMPI_Win_get_group(win, group, ierror)
    import
    integer :: win
    integer :: group
    integer :: ierror
  end subroutine
  subroutine MPI_Win_get_info(win, info_used, ierror)
    import
    integer :: win
    integer :: info_used
    integer :: ierror
  end subroutine
  subroutine PMPI_Win_get_info(win, info_used, ierror)
    import
    integer :: win
    integer :: info_used
    integer :: ierror
  end subroutine
  subroutine MPI_Win_lock(lock_type, rank, assert, win, ierror)
    import
    integer :: lock_type
    integer :: rank
    integer :: assert
    integer :: win
    integer :: ierror
  end subroutine
  subroutine PMPI_Win_lock(lock_type, rank, assert, win, ierror)
    import
    integer :: lock_type
    integer :: rank
    integer :: assert
    integer :: win
    integer :: ierror
  end subroutine
  subroutine MPI_Win_lock_all(assert, win, ierror)
    import
    integer :: assert
    integer :: win
    integer :: ierror
  end subroutine
  subroutine PMPI_Win_lock_all(assert, win, ierror)
    import
    integer :: assert
    integer :: win
    integer :: ierror
  end subroutine
  subroutine MPI_Win_post(group, assert, win, ierror)
    import
    integer :: group
    integer :: assert
    integer :: win
    integer :: ierror
  end subroutine
  subroutine PMPI_Win_post(group, assert, win, ierror)
    import
    integer :: group
    integer :: assert
    integer :: win
    integer :: ierror
  end subroutine
  subroutine MPI_Win_set_info(win, info, ierror)
    import
    integer :: win
    integer :: info
    integer :: ierror
  end subroutine
  subroutine PMPI_Win_set_info(win, info, ierror)
    import
    integer :: win
    integer :: info
    integer :: ierror
  end subroutine
  subroutine MPI_Win_start(group, assert, win, ierror)
    import
    integer :: group
    integer :: assert
    integer :: win
    integer :: ierror
  end subroutine
  subroutine PMPI_Win_start(group, assert, win, ierror)
    import
    integer :: group
    integer :: assert
    integer :: win
    integer :: ierror
  end subroutine
  subroutine MPI_Win_sync(win, ierror)
    import
    integer :: win
    integer :: ierror
  end subroutine
  subroutine PMPI_Win_sync(win, ierror)
    import
    integer :: win
    integer :: ierror
  end subroutine
  subroutine MPI_Win_test(win, flag, ierror)
    import
    integer :: win
    logical :: flag
    integer :: ierror
  end subroutine
  subroutine PMPI_Win_test(win, flag, ierror)
    import
    integer :: win
    logical :: flag
    integer :: ierror
  end subroutine
  subroutine MPI_Win_unlock(rank, win, ierror)
    import
    integer :: rank
    integer :: win
    integer :: ierror
  end subroutine
  subroutine PMPI_Win_unlock(rank, win, ierror)
    import
    integer :: rank
    integer :: win
    integer :: ierror
  end subroutine
  subroutine MPI_Win_unlock_all(win, ierror)
    import
    integer :: win
    integer :: ierror
  end subroutine
  subroutine PMPI_Win_unlock_all(win, ierror)
    import
    integer :: win
    integer :: ierror
  end subroutine
  subroutine MPI_Win_wait(win, ierror)
    import
    integer :: win
    integer :: ierror
  end subroutine
  subroutine PMPI_Win_wait(win, ierror)
    import
    integer :: win
    integer :: ierror
  end subroutine
  subroutine MPI_File_close(fh, ierror)
    import
    integer :: fh
    integer :: ierror
  end subroutine
  subroutine PMPI_File_close(fh, ierror)
    import
    integer :: fh
    integer :: ierror
  end subroutine
  subroutine MPI_File_delete(filename, info, ierror)
    import
    character(len=*) :: filename
    integer :: info
    integer :: ierror
  end subroutine
  subroutine PMPI_File_delete(filename, info, ierror)
    import
    character(len=*) :: filename
    integer :: info
    integer :: ierror
  end subroutine
  subroutine MPI_File_get_amode(fh, amode, ierror)
    import
    integer :: fh
    integer :: amode
    integer :: ierror
  end subroutine
  subroutine PMPI_File_get_amode(fh, amode, ierror)
    import
    integer :: fh
    integer :: amode
    integer :: ierror
  end subroutine
  subroutine MPI_File_get_atomicity(fh, flag, ierror)
    import
    integer :: fh
    logical :: flag
    integer :: ierror
  end subroutine
  subroutine PMPI_File_get_atomicity(fh, flag, ierror)
    import
    integer :: fh
    logical :: flag
    integer :: ierror
  end subroutine
  subroutine MPI_File_get_byte_offset(fh, offset, disp, ierror)
    import
    integer :: fh
    integer(8) :: offset
    integer(8) :: disp
    integer :: ierror
  end subroutine
  subroutine PMPI_File_get_byte_offset(fh, offset, disp, ierror)
    import
    integer :: fh
    integer(8) :: offset
    integer(8) :: disp
    integer :: ierror
  end subroutine
  subroutine MPI_File_get_group(fh, group, ierror)
    import
    integer :: fh
    integer :: group
    integer :: ierror
  end subroutine
  subroutine PMPI_File_get_group(fh, group, ierror)
    import
    integer :: fh
    integer :: group
    integer :: ierror
  end subroutine
  subroutine MPI_File_get_info(fh, info_used, ierror)
    import
    integer :: fh
    integer :: info_used
    integer :: ierror
  end subroutine
  subroutine PMPI_File_get_info(fh, info_used, ierror)
    import
    integer :: fh
    integer :: info_used
    integer :: ierror
  end subroutine
  subroutine MPI_File_get_position(fh, offset, ierror)
    import
    integer :: fh
    integer(8) :: offset
    integer :: ierror
  end subroutine
  subroutine PMPI_File_get_position(fh, offset, ierror)
    import
    integer :: fh
    integer(8) :: offset
    integer :: ierror
  end subroutine
  subroutine MPI_File_get_position_shared(fh, offset, ierror)
    import
    integer :: fh
    integer(8) :: offset
    integer :: ierror
  end subroutine
  subroutine PMPI_File_get_position_shared(fh, offset, ierror)
    import
    integer :: fh
    integer(8) :: offset
    integer :: ierror
  end subroutine
  subroutine MPI_File_get_size(fh, size, ierror)
    import
    integer :: fh
    integer(8) :: size
    integer :: ierror
  end subroutine
  subroutine PMPI_File_get_size(fh, size, ierror)
    import
    integer :: fh
    integer(8) :: size
    integer :: ierror
  end subroutine
  subroutine MPI_File_get_type_extent(fh, datatype, extent, ierror)
    import
    integer :: fh
    integer :: datatype
    integer(8) :: extent
    integer :: ierror
  end subroutine
  subroutine PMPI_File_get_type_extent(fh, datatype, extent, ierror)
    import
    integer :: fh
    integer :: datatype
    integer(8) :: extent
    integer :: ierror
  end subroutine
  subroutine MPI_File_get_view(fh, disp, etype, filetype, datarep, ierror)
    import
    integer :: fh
    integer(8) :: disp
    integer :: etype
    integer :: filetype
    character(len=*) :: datarep
    integer :: ierror
  end subroutine
  subroutine PMPI_File_get_view(fh, disp, etype, filetype, datarep, ierror)
    import
    integer :: fh
    integer(8) :: disp
    integer :: etype
    integer :: filetype
    character(len=*) :: datarep
    integer :: ierror
  end subroutine
  subroutine MPI_File_iread(fh, buf, count, datatype, request, ierror)
    import
    integer :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_File_iread(fh, buf, count, datatype, request, ierror)
    import
    integer :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_File_iread_all(fh, buf, count, datatype, request, ierror)
    import
    integer :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_File_iread_all(fh, buf, count, datatype, request, ierror)
    import
    integer :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_File_iread_at(fh, offset, buf, count, datatype, request, ierror)
    import
    integer :: fh
    integer(8) :: offset
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_File_iread_at(fh, offset, buf, count, datatype, request, ierror)
    import
    integer :: fh
    integer(8) :: offset
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_File_iread_at_all(fh, offset, buf, count, datatype, request, ierror)
    import
    integer :: fh
    integer(8) :: offset
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_File_iread_at_all(fh, offset, buf, count, datatype, request, ierror)
    import
    integer :: fh
    integer(8) :: offset
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_File_iread_shared(fh, buf, count, datatype, request, ierror)
    import
    integer :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_File_iread_shared(fh, buf, count, datatype, request, ierror)
    import
    integer :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_File_iwrite(fh, buf, count, datatype, request, ierror)
    import
    integer :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_File_iwrite(fh, buf, count, datatype, request, ierror)
    import
    integer :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_File_iwrite_all(fh, buf, count, datatype, request, ierror)
    import
    integer :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_File_iwrite_all(fh, buf, count, datatype, request, ierror)
    import
    integer :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_File_iwrite_at(fh, offset, buf, count, datatype, request, ierror)
    import
    integer :: fh
    integer(8) :: offset
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_File_iwrite_at(fh, offset, buf, count, datatype, request, ierror)
    import
    integer :: fh
    integer(8) :: offset
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_File_iwrite_at_all(fh, offset, buf, count, datatype, request, ierror)
    import
    integer :: fh
    integer(8) :: offset
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_File_iwrite_at_all(fh, offset, buf, count, datatype, request, ierror)
    import
    integer :: fh
    integer(8) :: offset
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_File_iwrite_shared(fh, buf, count, datatype, request, ierror)
    import
    integer :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: request
    integer :: ierror
  end subroutine
  subroutine PMPI_File_iwrite_shared(fh, buf, count, datatype, request, ierror)
    import
    integer :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: request
    integer :: ierror
  end subroutine
  subroutine MPI_File_open(comm, filename, amode, info, fh, ierror)
    import
    integer :: comm
    character(len=*) :: filename
    integer :: amode
    integer :: info
    integer :: fh
    integer :: ierror
  end subroutine
  subroutine PMPI_File_open(comm, filename, amode, info, fh, ierror)
    import
    integer :: comm
    character(len=*) :: filename
    integer :: amode
    integer :: info
    integer :: fh
    integer :: ierror
  end subroutine
  subroutine MPI_File_preallocate(fh, size, ierror)
    import
    integer :: fh
    integer(8) :: size
    integer :: ierror
  end subroutine
  subroutine PMPI_File_preallocate(fh, size, ierror)
    import
    integer :: fh
    integer(8) :: size
    integer :: ierror
  end subroutine
  subroutine MPI_File_read(fh, buf, count, datatype, status, ierror)
    import
    integer :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: status(*)
    integer :: ierror
  end subroutine
  subroutine PMPI_File_read(fh, buf, count, datatype, status, ierror)
    import
    integer :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: status(*)
    integer :: ierror
  end subroutine
  subroutine MPI_File_read_all(fh, buf, count, datatype, status, ierror)
    import
    integer :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: status(*)
    integer :: ierror
  end subroutine
  subroutine PMPI_File_read_all(fh, buf, count, datatype, status, ierror)
    import
    integer :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: status(*)
    integer :: ierror
  end subroutine
  subroutine MPI_File_read_all_begin(fh, buf, count, datatype, ierror)
    import
    integer :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: ierror
  end subroutine
  subroutine PMPI_File_read_all_begin(fh, buf, count, datatype, ierror)
    import
    integer :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: ierror
  end subroutine
  subroutine MPI_File_read_all_end(fh, buf, status, ierror)
    import
    integer :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: status(*)
    integer :: ierror
  end subroutine
  subroutine PMPI_File_read_all_end(fh, buf, status, ierror)
    import
    integer :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: status(*)
    integer :: ierror
  end subroutine
  subroutine MPI_File_read_at(fh, offset, buf, count, datatype, status, ierror)
    import
    integer :: fh
    integer(8) :: offset
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: status(*)
    integer :: ierror
  end subroutine
  subroutine PMPI_File_read_at(fh, offset, buf, count, datatype, status, ierror)
    import
    integer :: fh
    integer(8) :: offset
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: status(*)
    integer :: ierror
  end subroutine
  subroutine MPI_File_read_at_all(fh, offset, buf, count, datatype, status, ierror)
    import
    integer :: fh
    integer(8) :: offset
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: status(*)
    integer :: ierror
  end subroutine
  subroutine PMPI_File_read_at_all(fh, offset, buf, count, datatype, status, ierror)
    import
    integer :: fh
    integer(8) :: offset
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: status(*)
    integer :: ierror
  end subroutine
  subroutine MPI_File_read_at_all_begin(fh, offset, buf, count, datatype, ierror)
    import
    integer :: fh
    integer(8) :: offset
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: ierror
  end subroutine
  subroutine PMPI_File_read_at_all_begin(fh, offset, buf, count, datatype, ierror)
    import
    integer :: fh
    integer(8) :: offset
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: ierror
  end subroutine
  subroutine MPI_File_read_at_all_end(fh, buf, status, ierror)
    import
    integer :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: status(*)
    integer :: ierror
  end subroutine
  subroutine PMPI_File_read_at_all_end(fh, buf, status, ierror)
    import
    integer :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: status(*)
    integer :: ierror
  end subroutine
  subroutine MPI_File_read_ordered(fh, buf, count, datatype, status, ierror)
    import
    integer :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: status(*)
    integer :: ierror
  end subroutine
  subroutine PMPI_File_read_ordered(fh, buf, count, datatype, status, ierror)
    import
    integer :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: status(*)
    integer :: ierror
  end subroutine
  subroutine MPI_File_read_ordered_begin(fh, buf, count, datatype, ierror)
    import
    integer :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: ierror
  end subroutine
  subroutine PMPI_File_read_ordered_begin(fh, buf, count, datatype, ierror)
    import
    integer :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: ierror
  end subroutine
  subroutine MPI_File_read_ordered_end(fh, buf, status, ierror)
    import
    integer :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: status(*)
    integer :: ierror
  end subroutine
  subroutine PMPI_File_read_ordered_end(fh, buf, status, ierror)
    import
    integer :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: status(*)
    integer :: ierror
  end subroutine
  subroutine MPI_File_read_shared(fh, buf, count, datatype, status, ierror)
    import
    integer :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: status(*)
    integer :: ierror
  end subroutine
  subroutine PMPI_File_read_shared(fh, buf, count, datatype, status, ierror)
    import
    integer :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: status(*)
    integer :: ierror
  end subroutine
  subroutine MPI_File_seek(fh, offset, whence, ierror)
    import
    integer :: fh
    integer(8) :: offset
    integer :: whence
    integer :: ierror
  end subroutine
  subroutine PMPI_File_seek(fh, offset, whence, ierror)
    import
    integer :: fh
    integer(8) :: offset
    integer :: whence
    integer :: ierror
  end subroutine
  subroutine MPI_File_seek_shared(fh, offset, whence, ierror)
    import
    integer :: fh
    integer(8) :: offset
    integer :: whence
    integer :: ierror
  end subroutine
  subroutine PMPI_File_seek_shared(fh, offset, whence, ierror)
    import
    integer :: fh
    integer(8) :: offset
    integer :: whence
    integer :: ierror
  end subroutine
  subroutine MPI_File_set_atomicity(fh, flag, ierror)
    import
    integer :: fh
    logical :: flag
    integer :: ierror
  end subroutine
  subroutine PMPI_File_set_atomicity(fh, flag, ierror)
    import
    integer :: fh
    logical :: flag
    integer :: ierror
  end subroutine
  subroutine MPI_File_set_info(fh, info, ierror)
    import
    integer :: fh
    integer :: info
    integer :: ierror
  end subroutine
  subroutine PMPI_File_set_info(fh, info, ierror)
    import
    integer :: fh
    integer :: info
    integer :: ierror
  end subroutine
  subroutine MPI_File_set_size(fh, size, ierror)
    import
    integer :: fh
    integer(8) :: size
    integer :: ierror
  end subroutine
  subroutine PMPI_File_set_size(fh, size, ierror)
    import
    integer :: fh
    integer(8) :: size
    integer :: ierror
  end subroutine
  subroutine MPI_File_set_view(fh, disp, etype, filetype, datarep, info, ierror)
    import
    integer :: fh
    integer(8) :: disp
    integer :: etype
    integer :: filetype
    character(len=*) :: datarep
    integer :: info
    integer :: ierror
  end subroutine
  subroutine PMPI_File_set_view(fh, disp, etype, filetype, datarep, info, ierror)
    import
    integer :: fh
    integer(8) :: disp
    integer :: etype
    integer :: filetype
    character(len=*) :: datarep
    integer :: info
    integer :: ierror
  end subroutine
  subroutine MPI_File_sync(fh, ierror)
    import
    integer :: fh
    integer :: ierror
  end subroutine
  subroutine PMPI_File_sync(fh, ierror)
    import
    integer :: fh
    integer :: ierror
  end subroutine
  subroutine MPI_File_write(fh, buf, count, datatype, status, ierror)
    import
    integer :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: status(*)
    integer :: ierror
  end subroutine
  subroutine PMPI_File_write(fh, buf, count, datatype, status, ierror)
    import
    integer :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: status(*)
    integer :: ierror
  end subroutine
  subroutine MPI_File_write_all(fh, buf, count, datatype, status, ierror)
    import
    integer :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: status(*)
    integer :: ierror
  end subroutine
  subroutine PMPI_File_write_all(fh, buf, count, datatype, status, ierror)
    import
    integer :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: status(*)
    integer :: ierror
  end subroutine
  subroutine MPI_File_write_all_begin(fh, buf, count, datatype, ierror)
    import
    integer :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: ierror
  end subroutine
  subroutine PMPI_File_write_all_begin(fh, buf, count, datatype, ierror)
    import
    integer :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: ierror
  end subroutine
  subroutine MPI_File_write_all_end(fh, buf, status, ierror)
    import
    integer :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: status(*)
    integer :: ierror
  end subroutine
  subroutine PMPI_File_write_all_end(fh, buf, status, ierror)
    import
    integer :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: status(*)
    integer :: ierror
  end subroutine
  subroutine MPI_File_write_at(fh, offset, buf, count, datatype, status, ierror)
    import
    integer :: fh
    integer(8) :: offset
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: status(*)
    integer :: ierror
  end subroutine
  subroutine PMPI_File_write_at(fh, offset, buf, count, datatype, status, ierror)
    import
    integer :: fh
    integer(8) :: offset
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: status(*)
    integer :: ierror
  end subroutine
  subroutine MPI_File_write_at_all(fh, offset, buf, count, datatype, status, ierror)
    import
    integer :: fh
    integer(8) :: offset
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: status(*)
    integer :: ierror
  end subroutine
  subroutine PMPI_File_write_at_all(fh, offset, buf, count, datatype, status, ierror)
    import
    integer :: fh
    integer(8) :: offset
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: status(*)
    integer :: ierror
  end subroutine
  subroutine MPI_File_write_at_all_begin(fh, offset, buf, count, datatype, ierror)
    import
    integer :: fh
    integer(8) :: offset
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: ierror
  end subroutine
  subroutine PMPI_File_write_at_all_begin(fh, offset, buf, count, datatype, ierror)
    import
    integer :: fh
    integer(8) :: offset
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: ierror
  end subroutine
  subroutine MPI_File_write_at_all_end(fh, buf, status, ierror)
    import
    integer :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: status(*)
    integer :: ierror
  end subroutine
  subroutine PMPI_File_write_at_all_end(fh, buf, status, ierror)
    import
    integer :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: status(*)
    integer :: ierror
  end subroutine
  subroutine MPI_File_write_ordered(fh, buf, count, datatype, status, ierror)
    import
    integer :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: status(*)
    integer :: ierror
  end subroutine
  subroutine PMPI_File_write_ordered(fh, buf, count, datatype, status, ierror)
    import
    integer :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: status(*)
    integer :: ierror
  end subroutine
  subroutine MPI_File_write_ordered_begin(fh, buf, count, datatype, ierror)
    import
    integer :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: ierror
  end subroutine
  subroutine PMPI_File_write_ordered_begin(fh, buf, count, datatype, ierror)
    import
    integer :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: ierror
  end subroutine
  subroutine MPI_File_write_ordered_end(fh, buf, status, ierror)
    import
    integer :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: status(*)
    integer :: ierror
  end subroutine
  subroutine PMPI_File_write_ordered_end(fh, buf, status, ierror)
    import
    integer :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: status(*)
    integer :: ierror
  end subroutine
  subroutine MPI_File_write_shared(fh, buf, count, datatype, status, ierror)
    import
    integer :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: status(*)
    integer :: ierror
  end subroutine
  subroutine PMPI_File_write_shared(fh, buf, count, datatype, status, ierror)
    import
    integer :: fh
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
    type(*) :: buf(*)
    integer :: count
    integer :: datatype
    integer :: status(*)
    integer :: ierror
  end subroutine
  subroutine MPI_Register_datarep(datarep, read_conversion_fn, write_conversion_fn, dtype_file_extent_fn, extra_state, ierror)
    import
    character(len=*) :: datarep
    external :: read_conversion_fn
    external :: write_conversion_fn
    external :: dtype_file_extent_fn
    integer(8) :: extra_state
    integer :: ierror
  end subroutine
  subroutine PMPI_Register_datarep(datarep, read_conversion_fn, write_conversion_fn, dtype_file_extent_fn, extra_state, ierror)
    import
    character(len=*) :: datarep
    external :: read_conversion_fn
    external :: write_conversion_fn
    external :: dtype_file_extent_fn
    integer(8) :: extra_state
    integer :: ierror
  end subroutine
  subroutine MPI_Pcontrol(level)
    import
    integer :: level
  end subroutine
  subroutine PMPI_Pcontrol(level)
    import
    integer :: level
  end subroutine
  subroutine MPI_Abi_get_fortran_booleans(logical_size, logical_true, logical_false, is_set, ierror)
    import
    integer :: logical_size
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: logical_true
    type(*) :: logical_true(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: logical_false
    type(*) :: logical_false(*)
    logical :: is_set
    integer :: ierror
  end subroutine
  subroutine PMPI_Abi_get_fortran_booleans(logical_size, logical_true, logical_false, is_set, ierror)
    import
    integer :: logical_size
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: logical_true
    type(*) :: logical_true(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: logical_false
    type(*) :: logical_false(*)
    logical :: is_set
    integer :: ierror
  end subroutine
  subroutine MPI_Abi_get_fortran_info(info, ierror)
    import
    integer :: info
    integer :: ierror
  end subroutine
  subroutine PMPI_Abi_get_fortran_info(info, ierror)
    import
    integer :: info
    integer :: ierror
  end subroutine
  subroutine MPI_Abi_get_info(info, ierror)
    import
    integer :: info
    integer :: ierror
  end subroutine
  subroutine PMPI_Abi_get_info(info, ierror)
    import
    integer :: info
    integer :: ierror
  end subroutine
  subroutine MPI_Abi_get_version(abi_major, abi_minor, ierror)
    import
    integer :: abi_major
    integer :: abi_minor
    integer :: ierror
  end subroutine
  subroutine PMPI_Abi_get_version(abi_major, abi_minor, ierror)
    import
    integer :: abi_major
    integer :: abi_minor
    integer :: ierror
  end subroutine
  subroutine MPI_Abi_set_fortran_booleans(logical_size, logical_true, logical_false, ierror)
    import
    integer :: logical_size
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: logical_true
    type(*) :: logical_true(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: logical_false
    type(*) :: logical_false(*)
    integer :: ierror
  end subroutine
  subroutine PMPI_Abi_set_fortran_booleans(logical_size, logical_true, logical_false, ierror)
    import
    integer :: logical_size
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: logical_true
    type(*) :: logical_true(*)
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: logical_false
    type(*) :: logical_false(*)
    integer :: ierror
  end subroutine
  subroutine MPI_Abi_set_fortran_info(info, ierror)
    import
    integer :: info
    integer :: ierror
  end subroutine
  subroutine PMPI_Abi_set_fortran_info(info, ierror)
    import
    integer :: info
    integer :: ierror
  end subroutine
  subroutine MPI_Address(location, address, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: location
    type(*) :: location(*)
    integer :: address
    integer :: ierror
  end subroutine
  subroutine PMPI_Address(location, address, ierror)
    import
    !GCC$ ATTRIBUTES NO_ARG_CHECK :: location
    type(*) :: location(*)
    integer :: address
    integer :: ierror
  end subroutine
  subroutine MPI_Errhandler_create(comm_errhandler_fn, errhandler, ierror)
    import
    external :: comm_errhandler_fn
    integer :: errhandler
    integer :: ierror
  end subroutine
  subroutine PMPI_Errhandler_create(comm_errhandler_fn, errhandler, ierror)
    import
    external :: comm_errhandler_fn
    integer :: errhandler
    integer :: ierror
  end subroutine
  subroutine MPI_Errhandler_get(comm, errhandler, ierror)
    import
    integer :: comm
    integer :: errhandler
    integer :: ierror
  end subroutine
  subroutine PMPI_Errhandler_get(comm, errhandler, ierror)
    import
    integer :: comm
    integer :: errhandler
    integer :: ierror
  end subroutine
  subroutine MPI_Errhandler_set(comm, errhandler, ierror)
    import
    integer :: comm
    integer :: errhandler
    integer :: ierror
  end subroutine
  subroutine PMPI_Errhandler_set(comm, errhandler, ierror)
    import
    integer :: comm
    integer :: errhandler
    integer :: ierror
  end subroutine
  subroutine MPI_Type_extent(datatype, extent, ierror)
    import
    integer :: datatype
    integer :: extent
    integer :: ierror
  end subroutine
  subroutine PMPI_Type_extent(datatype, extent, ierror)
    import
    integer :: datatype
    integer :: extent
    integer :: ierror
  end subroutine
  subroutine MPI_Type_hindexed(count, array_of_blocklengths, array_of_displacements, oldtype, newtype, ierror)
    import
    integer :: count
    integer :: array_of_blocklengths(*)
    integer :: array_of_displacements(*)
    integer :: oldtype
    integer :: newtype
    integer :: ierror
  end subroutine
  subroutine PMPI_Type_hindexed(count, array_of_blocklengths, array_of_displacements, oldtype, newtype, ierror)
    import
    integer :: count
    integer :: array_of_blocklengths(*)
    integer :: array_of_displacements(*)
    integer :: oldtype
    integer :: newtype
    integer :: ierror
  end subroutine
  subroutine MPI_Type_hvector(count, blocklength, stride, oldtype, newtype, ierror)
    import
    integer :: count
    integer :: blocklength
    integer :: stride
    integer :: oldtype
    integer :: newtype
    integer :: ierror
  end subroutine
  subroutine PMPI_Type_hvector(count, blocklength, stride, oldtype, newtype, ierror)
    import
    integer :: count
    integer :: blocklength
    integer :: stride
    integer :: oldtype
    integer :: newtype
    integer :: ierror
  end subroutine
  subroutine MPI_Type_lb(datatype, displacement, ierror)
    import
    integer :: datatype
    integer :: displacement
    integer :: ierror
  end subroutine
  subroutine PMPI_Type_lb(datatype, displacement, ierror)
    import
    integer :: datatype
    integer :: displacement
    integer :: ierror
  end subroutine
  subroutine MPI_Type_struct(count, array_of_blocklengths, array_of_displacements, array_of_types, newtype, ierror)
    import
    integer :: count
    integer :: array_of_blocklengths(*)
    integer :: array_of_displacements(*)
    integer :: array_of_types(*)
    integer :: newtype
    integer :: ierror
  end subroutine
  subroutine PMPI_Type_struct(count, array_of_blocklengths, array_of_displacements, array_of_types, newtype, ierror)
    import
    integer :: count
    integer :: array_of_blocklengths(*)
    integer :: array_of_displacements(*)
    integer :: array_of_types(*)
    integer :: newtype
    integer :: ierror
  end subroutine
  subroutine MPI_Type_ub(datatype, displacement, ierror)
    import
    integer :: datatype
    integer :: displacement
    integer :: ierror
  end subroutine
  subroutine PMPI_Type_ub(datatype, displacement, ierror)
    import
    integer :: datatype
    integer :: displacement
    integer :: ierror
  end subroutine
end interface
interface MPI_Alloc_mem
  subroutine MPI_Alloc_mem(size, info, baseptr, ierror)
    import
    integer(8) :: size
    integer :: info
    integer(8) :: baseptr
    integer :: ierror
  end subroutine
  subroutine MPI_Alloc_mem_cptr(size, info, baseptr, ierror)
    import
    integer(8) :: size
    integer :: info
    type(c_ptr) :: baseptr
    integer :: ierror
  end subroutine
end interface
interface MPI_Win_allocate
  subroutine MPI_Win_allocate(size, disp_unit, info, comm, baseptr, win, ierror)
    import
    integer(8) :: size
    integer :: disp_unit
    integer :: info
    integer :: comm
    integer(8) :: baseptr
    integer :: win
    integer :: ierror
  end subroutine
  subroutine MPI_Win_allocate_cptr(size, disp_unit, info, comm, baseptr, win, ierror)
    import
    integer(8) :: size
    integer :: disp_unit
    integer :: info
    integer :: comm
    type(c_ptr) :: baseptr
    integer :: win
    integer :: ierror
  end subroutine
end interface
interface MPI_Win_allocate_shared
  subroutine MPI_Win_allocate_shared(size, disp_unit, info, comm, baseptr, win, ierror)
    import
    integer(8) :: size
    integer :: disp_unit
    integer :: info
    integer :: comm
    integer(8) :: baseptr
    integer :: win
    integer :: ierror
  end subroutine
  subroutine MPI_Win_allocate_shared_cptr(size, disp_unit, info, comm, baseptr, win, ierror)
    import
    integer(8) :: size
    integer :: disp_unit
    integer :: info
    integer :: comm
    type(c_ptr) :: baseptr
    integer :: win
    integer :: ierror
  end subroutine
end interface
interface MPI_Win_shared_query
  subroutine MPI_Win_shared_query(win, rank, size, disp_unit, baseptr, ierror)
    import
    integer :: win
    integer :: rank
    integer(8) :: size
    integer :: disp_unit
    integer(8) :: baseptr
    integer :: ierror
  end subroutine
  subroutine MPI_Win_shared_query_cptr(win, rank, size, disp_unit, baseptr, ierror)
    import
    integer :: win
    integer :: rank
    integer(8) :: size
    integer :: disp_unit
    type(c_ptr) :: baseptr
    integer :: ierror
  end subroutine
end interface
interface PMPI_Alloc_mem
  subroutine PMPI_Alloc_mem(size, info, baseptr, ierror)
    import
    integer(8) :: size
    integer :: info
    integer(8) :: baseptr
    integer :: ierror
  end subroutine
  subroutine PMPI_Alloc_mem_cptr(size, info, baseptr, ierror)
    import
    integer(8) :: size
    integer :: info
    type(c_ptr) :: baseptr
    integer :: ierror
  end subroutine
end interface
interface PMPI_Win_allocate
  subroutine PMPI_Win_allocate(size, disp_unit, info, comm, baseptr, win, ierror)
    import
    integer(8) :: size
    integer :: disp_unit
    integer :: info
    integer :: comm
    integer(8) :: baseptr
    integer :: win
    integer :: ierror
  end subroutine
  subroutine PMPI_Win_allocate_cptr(size, disp_unit, info, comm, baseptr, win, ierror)
    import
    integer(8) :: size
    integer :: disp_unit
    integer :: info
    integer :: comm
    type(c_ptr) :: baseptr
    integer :: win
    integer :: ierror
  end subroutine
end interface
interface PMPI_Win_allocate_shared
  subroutine PMPI_Win_allocate_shared(size, disp_unit, info, comm, baseptr, win, ierror)
    import
    integer(8) :: size
    integer :: disp_unit
    integer :: info
    integer :: comm
    integer(8) :: baseptr
    integer :: win
    integer :: ierror
  end subroutine
  subroutine PMPI_Win_allocate_shared_cptr(size, disp_unit, info, comm, baseptr, win, ierror)
    import
    integer(8) :: size
    integer :: disp_unit
    integer :: info
    integer :: comm
    type(c_ptr) :: baseptr
    integer :: win
    integer :: ierror
  end subroutine
end interface
interface PMPI_Win_shared_query
  subroutine PMPI_Win_shared_query(win, rank, size, disp_unit, baseptr, ierror)
    import
    integer :: win
    integer :: rank
    integer(8) :: size
    integer :: disp_unit
    integer(8) :: baseptr
    integer :: ierror
  end subroutine
  subroutine PMPI_Win_shared_query_cptr(win, rank, size, disp_unit, baseptr, ierror)
    import
    integer :: win
    integer :: rank
    integer(8) :: size
    integer :: disp_unit
    type(c_ptr) :: baseptr
    integer :: ierror
  end subroutine
end interface

  interface
    subroutine MPI_F_sync_reg(buf)
      !GCC$ ATTRIBUTES NO_ARG_CHECK :: buf
      type(*) :: buf(*)
    end subroutine
  end interface
end module

module mpi_f08
  use, intrinsic :: iso_c_binding, only: c_ptr
  use mpi_f08_types
  implicit none
  private :: c_ptr

  abstract interface
    subroutine MPI_User_function(invec, inoutvec, len, datatype)
      import
      type(c_ptr), value :: invec, inoutvec
      integer :: len
      type(MPI_Datatype) :: datatype
    end subroutine
    subroutine MPI_Datarep_conversion_function(userbuf, datatype, count, filebuf, position, extra_state, ierror)
      import
      type(c_ptr), value :: userbuf, filebuf
      type(MPI_Datatype) :: datatype
      integer :: count
      integer(8) :: position, extra_state
      integer :: ierror
    end subroutine
    subroutine MPI_User_function_c(invec, inoutvec, len, datatype)
      import
      type(c_ptr), value :: invec, inoutvec
      integer(8) :: len
      type(MPI_Datatype) :: datatype
    end subroutine
    subroutine MPI_Datarep_conversion_function_c(userbuf, datatype, count, filebuf, position, extra_state, ierror)
      import
      type(c_ptr), value :: userbuf, filebuf
      type(MPI_Datatype) :: datatype
      integer(8) :: count
      integer(8) :: position, extra_state
      integer :: ierror
    end subroutine
    subroutine MPI_Datarep_extent_function(datatype, extent, extra_state, ierror)
      import
      type(MPI_Datatype) :: datatype
      integer(8) :: extent, extra_state
      integer :: ierror
    end subroutine
    subroutine MPI_Comm_copy_attr_function(object, keyval, extra_state, value_in, value_out, flag, ierror)
      import
      type(MPI_Comm) :: object
      integer :: keyval, ierror
      integer(8) :: extra_state, value_in, value_out
      logical :: flag
    end subroutine
    subroutine MPI_Comm_delete_attr_function(object, keyval, value, extra_state, ierror)
      import
      type(MPI_Comm) :: object
      integer :: keyval, ierror
      integer(8) :: value, extra_state
    end subroutine
    subroutine MPI_Type_copy_attr_function(object, keyval, extra_state, value_in, value_out, flag, ierror)
      import
      type(MPI_Datatype) :: object
      integer :: keyval, ierror
      integer(8) :: extra_state, value_in, value_out
      logical :: flag
    end subroutine
    subroutine MPI_Type_delete_attr_function(object, keyval, value, extra_state, ierror)
      import
      type(MPI_Datatype) :: object
      integer :: keyval, ierror
      integer(8) :: value, extra_state
    end subroutine
    subroutine MPI_Win_copy_attr_function(object, keyval, extra_state, value_in, value_out, flag, ierror)
      import
      type(MPI_Win) :: object
      integer :: keyval, ierror
      integer(8) :: extra_state, value_in, value_out
      logical :: flag
    end subroutine
    subroutine MPI_Win_delete_attr_function(object, keyval, value, extra_state, ierror)
      import
      type(MPI_Win) :: object
      integer :: keyval, ierror
      integer(8) :: value, extra_state
    end subroutine
    subroutine MPI_Comm_errhandler_function(object, error_code)
      import
      type(MPI_Comm) :: object
      integer :: error_code
    end subroutine
    subroutine MPI_Win_errhandler_function(object, error_code)
      import
      type(MPI_Win) :: object
      integer :: error_code
    end subroutine
    subroutine MPI_File_errhandler_function(object, error_code)
      import
      type(MPI_File) :: object
      integer :: error_code
    end subroutine
    subroutine MPI_Session_errhandler_function(object, error_code)
      import
      type(MPI_Session) :: object
      integer :: error_code
    end subroutine
    subroutine MPI_Grequest_query_function(extra_state, status, ierror)
      import
      integer(8) :: extra_state
      type(MPI_Status) :: status
      integer :: ierror
    end subroutine
    subroutine MPI_Grequest_free_function(extra_state, ierror)
      import
      integer(8) :: extra_state
      integer :: ierror
    end subroutine
    subroutine MPI_Grequest_cancel_function(extra_state, complete, ierror)
      import
      integer(8) :: extra_state
      logical :: complete
      integer :: ierror
    end subroutine
  end interface

  procedure(MPI_Comm_copy_attr_function) :: MPI_COMM_DUP_FN, MPI_COMM_NULL_COPY_FN
  procedure(MPI_Comm_delete_attr_function) :: MPI_COMM_NULL_DELETE_FN
  procedure(MPI_Type_copy_attr_function) :: MPI_TYPE_DUP_FN, MPI_TYPE_NULL_COPY_FN
  procedure(MPI_Type_delete_attr_function) :: MPI_TYPE_NULL_DELETE_FN
  procedure(MPI_Win_copy_attr_function) :: MPI_WIN_DUP_FN, MPI_WIN_NULL_COPY_FN
  procedure(MPI_Win_delete_attr_function) :: MPI_WIN_NULL_DELETE_FN
  procedure(MPI_Datarep_conversion_function) :: MPI_CONVERSION_FN_NULL
  procedure(MPI_Datarep_conversion_function_c) :: MPI_CONVERSION_FN_NULL_C

      INTEGER MPI_VERSION
      PARAMETER (MPI_VERSION=5)
      INTEGER MPI_SUBVERSION
      PARAMETER (MPI_SUBVERSION=0)
      INTEGER MPI_MAX_DATAREP_STRING
      PARAMETER (MPI_MAX_DATAREP_STRING=127)
      INTEGER MPI_MAX_ERROR_STRING
      PARAMETER (MPI_MAX_ERROR_STRING=511)
      INTEGER MPI_MAX_INFO_KEY
      PARAMETER (MPI_MAX_INFO_KEY=254)
      INTEGER MPI_MAX_INFO_VAL
      PARAMETER (MPI_MAX_INFO_VAL=1023)
      INTEGER MPI_MAX_LIBRARY_VERSION_STRING
      PARAMETER (MPI_MAX_LIBRARY_VERSION_STRING=8191)
      INTEGER MPI_MAX_OBJECT_NAME
      PARAMETER (MPI_MAX_OBJECT_NAME=127)
      INTEGER MPI_MAX_PORT_NAME
      PARAMETER (MPI_MAX_PORT_NAME=255)
      INTEGER MPI_MAX_PROCESSOR_NAME
      PARAMETER (MPI_MAX_PROCESSOR_NAME=127)
      INTEGER MPI_MAX_STRINGTAG_LEN
      PARAMETER (MPI_MAX_STRINGTAG_LEN=255)
      INTEGER MPI_MAX_PSET_NAME_LEN
      PARAMETER (MPI_MAX_PSET_NAME_LEN=255)
      INTEGER MPI_BSEND_OVERHEAD
      PARAMETER (MPI_BSEND_OVERHEAD=96)
      INTEGER MPI_SUCCESS
      PARAMETER (MPI_SUCCESS=0)
      INTEGER MPI_ERR_BUFFER
      PARAMETER (MPI_ERR_BUFFER=1)
      INTEGER MPI_ERR_COUNT
      PARAMETER (MPI_ERR_COUNT=2)
      INTEGER MPI_ERR_TYPE
      PARAMETER (MPI_ERR_TYPE=3)
      INTEGER MPI_ERR_TAG
      PARAMETER (MPI_ERR_TAG=4)
      INTEGER MPI_ERR_COMM
      PARAMETER (MPI_ERR_COMM=5)
      INTEGER MPI_ERR_RANK
      PARAMETER (MPI_ERR_RANK=6)
      INTEGER MPI_ERR_REQUEST
      PARAMETER (MPI_ERR_REQUEST=19)
      INTEGER MPI_ERR_ROOT
      PARAMETER (MPI_ERR_ROOT=7)
      INTEGER MPI_ERR_GROUP
      PARAMETER (MPI_ERR_GROUP=8)
      INTEGER MPI_ERR_OP
      PARAMETER (MPI_ERR_OP=9)
      INTEGER MPI_ERR_TOPOLOGY
      PARAMETER (MPI_ERR_TOPOLOGY=10)
      INTEGER MPI_ERR_DIMS
      PARAMETER (MPI_ERR_DIMS=11)
      INTEGER MPI_ERR_ARG
      PARAMETER (MPI_ERR_ARG=12)
      INTEGER MPI_ERR_UNKNOWN
      PARAMETER (MPI_ERR_UNKNOWN=13)
      INTEGER MPI_ERR_TRUNCATE
      PARAMETER (MPI_ERR_TRUNCATE=14)
      INTEGER MPI_ERR_OTHER
      PARAMETER (MPI_ERR_OTHER=15)
      INTEGER MPI_ERR_INTERN
      PARAMETER (MPI_ERR_INTERN=16)
      INTEGER MPI_ERR_PENDING
      PARAMETER (MPI_ERR_PENDING=18)
      INTEGER MPI_ERR_IN_STATUS
      PARAMETER (MPI_ERR_IN_STATUS=17)
      INTEGER MPI_ERR_ACCESS
      PARAMETER (MPI_ERR_ACCESS=20)
      INTEGER MPI_ERR_AMODE
      PARAMETER (MPI_ERR_AMODE=21)
      INTEGER MPI_ERR_ASSERT
      PARAMETER (MPI_ERR_ASSERT=53)
      INTEGER MPI_ERR_BAD_FILE
      PARAMETER (MPI_ERR_BAD_FILE=22)
      INTEGER MPI_ERR_BASE
      PARAMETER (MPI_ERR_BASE=46)
      INTEGER MPI_ERR_CONVERSION
      PARAMETER (MPI_ERR_CONVERSION=23)
      INTEGER MPI_ERR_DISP
      PARAMETER (MPI_ERR_DISP=52)
      INTEGER MPI_ERR_DUP_DATAREP
      PARAMETER (MPI_ERR_DUP_DATAREP=24)
      INTEGER MPI_ERR_FILE_EXISTS
      PARAMETER (MPI_ERR_FILE_EXISTS=25)
      INTEGER MPI_ERR_FILE_IN_USE
      PARAMETER (MPI_ERR_FILE_IN_USE=26)
      INTEGER MPI_ERR_FILE
      PARAMETER (MPI_ERR_FILE=27)
      INTEGER MPI_ERR_INFO_KEY
      PARAMETER (MPI_ERR_INFO_KEY=29)
      INTEGER MPI_ERR_INFO_NOKEY
      PARAMETER (MPI_ERR_INFO_NOKEY=31)
      INTEGER MPI_ERR_INFO_VALUE
      PARAMETER (MPI_ERR_INFO_VALUE=30)
      INTEGER MPI_ERR_INFO
      PARAMETER (MPI_ERR_INFO=28)
      INTEGER MPI_ERR_IO
      PARAMETER (MPI_ERR_IO=32)
      INTEGER MPI_ERR_KEYVAL
      PARAMETER (MPI_ERR_KEYVAL=48)
      INTEGER MPI_ERR_LOCKTYPE
      PARAMETER (MPI_ERR_LOCKTYPE=47)
      INTEGER MPI_ERR_NAME
      PARAMETER (MPI_ERR_NAME=33)
      INTEGER MPI_ERR_NO_MEM
      PARAMETER (MPI_ERR_NO_MEM=34)
      INTEGER MPI_ERR_NOT_SAME
      PARAMETER (MPI_ERR_NOT_SAME=35)
      INTEGER MPI_ERR_NO_SPACE
      PARAMETER (MPI_ERR_NO_SPACE=36)
      INTEGER MPI_ERR_NO_SUCH_FILE
      PARAMETER (MPI_ERR_NO_SUCH_FILE=37)
      INTEGER MPI_ERR_PORT
      PARAMETER (MPI_ERR_PORT=38)
      INTEGER MPI_ERR_QUOTA
      PARAMETER (MPI_ERR_QUOTA=39)
      INTEGER MPI_ERR_READ_ONLY
      PARAMETER (MPI_ERR_READ_ONLY=40)
      INTEGER MPI_ERR_RMA_ATTACH
      PARAMETER (MPI_ERR_RMA_ATTACH=56)
      INTEGER MPI_ERR_RMA_CONFLICT
      PARAMETER (MPI_ERR_RMA_CONFLICT=49)
      INTEGER MPI_ERR_RMA_RANGE
      PARAMETER (MPI_ERR_RMA_RANGE=55)
      INTEGER MPI_ERR_RMA_SHARED
      PARAMETER (MPI_ERR_RMA_SHARED=57)
      INTEGER MPI_ERR_RMA_SYNC
      PARAMETER (MPI_ERR_RMA_SYNC=50)
      INTEGER MPI_ERR_SERVICE
      PARAMETER (MPI_ERR_SERVICE=41)
      INTEGER MPI_ERR_SIZE
      PARAMETER (MPI_ERR_SIZE=51)
      INTEGER MPI_ERR_SPAWN
      PARAMETER (MPI_ERR_SPAWN=42)
      INTEGER MPI_ERR_UNSUPPORTED_DATAREP
      PARAMETER (MPI_ERR_UNSUPPORTED_DATAREP=43)
      INTEGER MPI_ERR_UNSUPPORTED_OPERATION
      PARAMETER (MPI_ERR_UNSUPPORTED_OPERATION=44)
      INTEGER MPI_ERR_WIN
      PARAMETER (MPI_ERR_WIN=45)
      INTEGER MPI_ERR_RMA_FLAVOR
      PARAMETER (MPI_ERR_RMA_FLAVOR=58)
      INTEGER MPI_ERR_PROC_ABORTED
      PARAMETER (MPI_ERR_PROC_ABORTED=76)
      INTEGER MPI_ERR_VALUE_TOO_LARGE
      PARAMETER (MPI_ERR_VALUE_TOO_LARGE=77)
      INTEGER MPI_ERR_SESSION
      PARAMETER (MPI_ERR_SESSION=75)
      INTEGER MPI_ERR_ERRHANDLER
      PARAMETER (MPI_ERR_ERRHANDLER=80)
      INTEGER MPI_ERR_ABI
      PARAMETER (MPI_ERR_ABI=81)
      INTEGER MPI_ERR_LASTCODE
      PARAMETER (MPI_ERR_LASTCODE=1073741823)
      INTEGER MPI_MODE_APPEND
      PARAMETER (MPI_MODE_APPEND=128)
      INTEGER MPI_MODE_CREATE
      PARAMETER (MPI_MODE_CREATE=1)
      INTEGER MPI_MODE_DELETE_ON_CLOSE
      PARAMETER (MPI_MODE_DELETE_ON_CLOSE=16)
      INTEGER MPI_MODE_EXCL
      PARAMETER (MPI_MODE_EXCL=64)
      INTEGER MPI_MODE_RDONLY
      PARAMETER (MPI_MODE_RDONLY=2)
      INTEGER MPI_MODE_RDWR
      PARAMETER (MPI_MODE_RDWR=8)
      INTEGER MPI_MODE_SEQUENTIAL
      PARAMETER (MPI_MODE_SEQUENTIAL=256)
      INTEGER MPI_MODE_UNIQUE_OPEN
      PARAMETER (MPI_MODE_UNIQUE_OPEN=32)
      INTEGER MPI_MODE_WRONLY
      PARAMETER (MPI_MODE_WRONLY=4)
      INTEGER MPI_MODE_NOCHECK
      PARAMETER (MPI_MODE_NOCHECK=1024)
      INTEGER MPI_MODE_NOPRECEDE
      PARAMETER (MPI_MODE_NOPRECEDE=8192)
      INTEGER MPI_MODE_NOPUT
      PARAMETER (MPI_MODE_NOPUT=4096)
      INTEGER MPI_MODE_NOSTORE
      PARAMETER (MPI_MODE_NOSTORE=2048)
      INTEGER MPI_MODE_NOSUCCEED
      PARAMETER (MPI_MODE_NOSUCCEED=16384)
      INTEGER MPI_ANY_SOURCE
      PARAMETER (MPI_ANY_SOURCE=-2)
      INTEGER MPI_ANY_TAG
      PARAMETER (MPI_ANY_TAG=-1)
      INTEGER MPI_PROC_NULL
      PARAMETER (MPI_PROC_NULL=-1)
      INTEGER MPI_ROOT
      PARAMETER (MPI_ROOT=-3)
      INTEGER MPI_UNDEFINED
      PARAMETER (MPI_UNDEFINED=-32766)
      INTEGER MPI_THREAD_SINGLE
      PARAMETER (MPI_THREAD_SINGLE=0)
      INTEGER MPI_THREAD_FUNNELED
      PARAMETER (MPI_THREAD_FUNNELED=1)
      INTEGER MPI_THREAD_SERIALIZED
      PARAMETER (MPI_THREAD_SERIALIZED=2)
      INTEGER MPI_THREAD_MULTIPLE
      PARAMETER (MPI_THREAD_MULTIPLE=3)
      INTEGER MPI_ORDER_C
      PARAMETER (MPI_ORDER_C=56)
      INTEGER MPI_ORDER_FORTRAN
      PARAMETER (MPI_ORDER_FORTRAN=57)
      INTEGER MPI_DISTRIBUTE_NONE
      PARAMETER (MPI_DISTRIBUTE_NONE=123)
      INTEGER MPI_DISTRIBUTE_BLOCK
      PARAMETER (MPI_DISTRIBUTE_BLOCK=121)
      INTEGER MPI_DISTRIBUTE_CYCLIC
      PARAMETER (MPI_DISTRIBUTE_CYCLIC=122)
      INTEGER MPI_DISTRIBUTE_DFLT_DARG
      PARAMETER (MPI_DISTRIBUTE_DFLT_DARG=-49767)
      INTEGER MPI_COMBINER_NAMED
      PARAMETER (MPI_COMBINER_NAMED=1)
      INTEGER MPI_COMBINER_DUP
      PARAMETER (MPI_COMBINER_DUP=2)
      INTEGER MPI_COMBINER_CONTIGUOUS
      PARAMETER (MPI_COMBINER_CONTIGUOUS=3)
      INTEGER MPI_COMBINER_VECTOR
      PARAMETER (MPI_COMBINER_VECTOR=4)
      INTEGER MPI_COMBINER_HVECTOR
      PARAMETER (MPI_COMBINER_HVECTOR=6)
      INTEGER MPI_COMBINER_INDEXED
      PARAMETER (MPI_COMBINER_INDEXED=7)
      INTEGER MPI_COMBINER_HINDEXED
      PARAMETER (MPI_COMBINER_HINDEXED=9)
      INTEGER MPI_COMBINER_INDEXED_BLOCK
      PARAMETER (MPI_COMBINER_INDEXED_BLOCK=10)
      INTEGER MPI_COMBINER_HINDEXED_BLOCK
      PARAMETER (MPI_COMBINER_HINDEXED_BLOCK=19)
      INTEGER MPI_COMBINER_STRUCT
      PARAMETER (MPI_COMBINER_STRUCT=12)
      INTEGER MPI_COMBINER_SUBARRAY
      PARAMETER (MPI_COMBINER_SUBARRAY=13)
      INTEGER MPI_COMBINER_DARRAY
      PARAMETER (MPI_COMBINER_DARRAY=14)
      INTEGER MPI_COMBINER_F90_REAL
      PARAMETER (MPI_COMBINER_F90_REAL=15)
      INTEGER MPI_COMBINER_F90_COMPLEX
      PARAMETER (MPI_COMBINER_F90_COMPLEX=16)
      INTEGER MPI_COMBINER_F90_INTEGER
      PARAMETER (MPI_COMBINER_F90_INTEGER=17)
      INTEGER MPI_COMBINER_RESIZED
      PARAMETER (MPI_COMBINER_RESIZED=18)
      INTEGER MPI_COMBINER_VALUE_INDEX
      PARAMETER (MPI_COMBINER_VALUE_INDEX=20)
      INTEGER MPI_TYPECLASS_INTEGER
      PARAMETER (MPI_TYPECLASS_INTEGER=2)
      INTEGER MPI_TYPECLASS_REAL
      PARAMETER (MPI_TYPECLASS_REAL=1)
      INTEGER MPI_TYPECLASS_COMPLEX
      PARAMETER (MPI_TYPECLASS_COMPLEX=3)
      INTEGER MPI_IDENT
      PARAMETER (MPI_IDENT=0)
      INTEGER MPI_CONGRUENT
      PARAMETER (MPI_CONGRUENT=1)
      INTEGER MPI_SIMILAR
      PARAMETER (MPI_SIMILAR=2)
      INTEGER MPI_UNEQUAL
      PARAMETER (MPI_UNEQUAL=3)
      INTEGER MPI_CART
      PARAMETER (MPI_CART=2)
      INTEGER MPI_GRAPH
      PARAMETER (MPI_GRAPH=1)
      INTEGER MPI_DIST_GRAPH
      PARAMETER (MPI_DIST_GRAPH=3)
      INTEGER MPI_COMM_TYPE_SHARED
      PARAMETER (MPI_COMM_TYPE_SHARED=1)
      INTEGER MPI_COMM_TYPE_HW_UNGUIDED
      PARAMETER (MPI_COMM_TYPE_HW_UNGUIDED=3)
      INTEGER MPI_COMM_TYPE_HW_GUIDED
      PARAMETER (MPI_COMM_TYPE_HW_GUIDED=2)
      INTEGER MPI_COMM_TYPE_RESOURCE_GUIDED
      PARAMETER (MPI_COMM_TYPE_RESOURCE_GUIDED=4)
      INTEGER MPI_LOCK_EXCLUSIVE
      PARAMETER (MPI_LOCK_EXCLUSIVE=234)
      INTEGER MPI_LOCK_SHARED
      PARAMETER (MPI_LOCK_SHARED=235)
      INTEGER MPI_WIN_FLAVOR_CREATE
      PARAMETER (MPI_WIN_FLAVOR_CREATE=1)
      INTEGER MPI_WIN_FLAVOR_ALLOCATE
      PARAMETER (MPI_WIN_FLAVOR_ALLOCATE=2)
      INTEGER MPI_WIN_FLAVOR_DYNAMIC
      PARAMETER (MPI_WIN_FLAVOR_DYNAMIC=3)
      INTEGER MPI_WIN_FLAVOR_SHARED
      PARAMETER (MPI_WIN_FLAVOR_SHARED=4)
      INTEGER MPI_WIN_UNIFIED
      PARAMETER (MPI_WIN_UNIFIED=2)
      INTEGER MPI_WIN_SEPARATE
      PARAMETER (MPI_WIN_SEPARATE=1)
      INTEGER MPI_SEEK_CUR
      PARAMETER (MPI_SEEK_CUR=602)
      INTEGER MPI_SEEK_END
      PARAMETER (MPI_SEEK_END=604)
      INTEGER MPI_SEEK_SET
      PARAMETER (MPI_SEEK_SET=600)
      INTEGER MPI_KEYVAL_INVALID
      PARAMETER (MPI_KEYVAL_INVALID=603979776)
      INTEGER MPI_TAG_UB
      PARAMETER (MPI_TAG_UB=1681915906)
      INTEGER MPI_IO
      PARAMETER (MPI_IO=1681915910)
      INTEGER MPI_HOST
      PARAMETER (MPI_HOST=1681915908)
      INTEGER MPI_WTIME_IS_GLOBAL
      PARAMETER (MPI_WTIME_IS_GLOBAL=1681915912)
      INTEGER MPI_APPNUM
      PARAMETER (MPI_APPNUM=1681915918)
      INTEGER MPI_LASTUSEDCODE
      PARAMETER (MPI_LASTUSEDCODE=1681915916)
      INTEGER MPI_UNIVERSE_SIZE
      PARAMETER (MPI_UNIVERSE_SIZE=1681915914)
      INTEGER MPI_WIN_BASE
      PARAMETER (MPI_WIN_BASE=1711276034)
      INTEGER MPI_WIN_DISP_UNIT
      PARAMETER (MPI_WIN_DISP_UNIT=1711276038)
      INTEGER MPI_WIN_SIZE
      PARAMETER (MPI_WIN_SIZE=1711276036)
      INTEGER MPI_WIN_CREATE_FLAVOR
      PARAMETER (MPI_WIN_CREATE_FLAVOR=1711276040)
      INTEGER MPI_WIN_MODEL
      PARAMETER (MPI_WIN_MODEL=1711276042)
      INTEGER MPI_COMBINER_HVECTOR_INTEGER
      PARAMETER (MPI_COMBINER_HVECTOR_INTEGER=5)
      INTEGER MPI_COMBINER_HINDEXED_INTEGER
      PARAMETER (MPI_COMBINER_HINDEXED_INTEGER=8)
      INTEGER MPI_COMBINER_STRUCT_INTEGER
      PARAMETER (MPI_COMBINER_STRUCT_INTEGER=11)
      TYPE(MPI_Op) MPI_OP_NULL
      PARAMETER (MPI_OP_NULL=MPI_Op(402653184))
      TYPE(MPI_Op) MPI_SUM
      PARAMETER (MPI_SUM=MPI_Op(1476395011))
      TYPE(MPI_Op) MPI_MIN
      PARAMETER (MPI_MIN=MPI_Op(1476395010))
      TYPE(MPI_Op) MPI_MAX
      PARAMETER (MPI_MAX=MPI_Op(1476395009))
      TYPE(MPI_Op) MPI_PROD
      PARAMETER (MPI_PROD=MPI_Op(1476395012))
      TYPE(MPI_Op) MPI_BAND
      PARAMETER (MPI_BAND=MPI_Op(1476395014))
      TYPE(MPI_Op) MPI_BOR
      PARAMETER (MPI_BOR=MPI_Op(1476395016))
      TYPE(MPI_Op) MPI_BXOR
      PARAMETER (MPI_BXOR=MPI_Op(1476395018))
      TYPE(MPI_Op) MPI_LAND
      PARAMETER (MPI_LAND=MPI_Op(1476395013))
      TYPE(MPI_Op) MPI_LOR
      PARAMETER (MPI_LOR=MPI_Op(1476395015))
      TYPE(MPI_Op) MPI_LXOR
      PARAMETER (MPI_LXOR=MPI_Op(1476395017))
      TYPE(MPI_Op) MPI_MINLOC
      PARAMETER (MPI_MINLOC=MPI_Op(1476395019))
      TYPE(MPI_Op) MPI_MAXLOC
      PARAMETER (MPI_MAXLOC=MPI_Op(1476395020))
      TYPE(MPI_Op) MPI_REPLACE
      PARAMETER (MPI_REPLACE=MPI_Op(1476395021))
      TYPE(MPI_Op) MPI_NO_OP
      PARAMETER (MPI_NO_OP=MPI_Op(1476395022))
      TYPE(MPI_Comm) MPI_COMM_NULL
      PARAMETER (MPI_COMM_NULL=MPI_Comm(67108864))
      TYPE(MPI_Comm) MPI_COMM_WORLD
      PARAMETER (MPI_COMM_WORLD=MPI_Comm(1140850688))
      TYPE(MPI_Comm) MPI_COMM_SELF
      PARAMETER (MPI_COMM_SELF=MPI_Comm(1140850689))
      TYPE(MPI_Group) MPI_GROUP_NULL
      PARAMETER (MPI_GROUP_NULL=MPI_Group(134217728))
      TYPE(MPI_Group) MPI_GROUP_EMPTY
      PARAMETER (MPI_GROUP_EMPTY=MPI_Group(1207959552))
      TYPE(MPI_Win) MPI_WIN_NULL
      PARAMETER (MPI_WIN_NULL=MPI_Win(536870912))
      TYPE(MPI_File) MPI_FILE_NULL
      PARAMETER (MPI_FILE_NULL=MPI_File(0))
      TYPE(MPI_Session) MPI_SESSION_NULL
      PARAMETER (MPI_SESSION_NULL=MPI_Session(939524096))
      TYPE(MPI_Message) MPI_MESSAGE_NULL
      PARAMETER (MPI_MESSAGE_NULL=MPI_Message(738197504))
      TYPE(MPI_Message) MPI_MESSAGE_NO_PROC
      PARAMETER (MPI_MESSAGE_NO_PROC=MPI_Message(1811939328))
      TYPE(MPI_Info) MPI_INFO_NULL
      PARAMETER (MPI_INFO_NULL=MPI_Info(469762048))
      TYPE(MPI_Info) MPI_INFO_ENV
      PARAMETER (MPI_INFO_ENV=MPI_Info(1543503873))
      TYPE(MPI_Errhandler) MPI_ERRHANDLER_NULL
      PARAMETER (MPI_ERRHANDLER_NULL=MPI_Errhandler(335544320))
      TYPE(MPI_Errhandler) MPI_ERRORS_ARE_FATAL
      PARAMETER (MPI_ERRORS_ARE_FATAL=MPI_Errhandler(1409286144))
      TYPE(MPI_Errhandler) MPI_ERRORS_ABORT
      PARAMETER (MPI_ERRORS_ABORT=MPI_Errhandler(1409286147))
      TYPE(MPI_Errhandler) MPI_ERRORS_RETURN
      PARAMETER (MPI_ERRORS_RETURN=MPI_Errhandler(1409286145))
      TYPE(MPI_Request) MPI_REQUEST_NULL
      PARAMETER (MPI_REQUEST_NULL=MPI_Request(738197504))
      TYPE(MPI_Datatype) MPI_DATATYPE_NULL
      PARAMETER (MPI_DATATYPE_NULL=MPI_Datatype(201326592))
      TYPE(MPI_Datatype) MPI_AINT
      PARAMETER (MPI_AINT=MPI_Datatype(1275070531))
      TYPE(MPI_Datatype) MPI_COUNT
      PARAMETER (MPI_COUNT=MPI_Datatype(1275070533))
      TYPE(MPI_Datatype) MPI_OFFSET
      PARAMETER (MPI_OFFSET=MPI_Datatype(1275070532))
      TYPE(MPI_Datatype) MPI_PACKED
      PARAMETER (MPI_PACKED=MPI_Datatype(1275068687))
      TYPE(MPI_Datatype) MPI_SHORT
      PARAMETER (MPI_SHORT=MPI_Datatype(1275068931))
      TYPE(MPI_Datatype) MPI_INT
      PARAMETER (MPI_INT=MPI_Datatype(1275069445))
      TYPE(MPI_Datatype) MPI_LONG
      PARAMETER (MPI_LONG=MPI_Datatype(1275070471))
      TYPE(MPI_Datatype) MPI_LONG_LONG
      PARAMETER (MPI_LONG_LONG=MPI_Datatype(1275070473))
      TYPE(MPI_Datatype) MPI_LONG_LONG_INT
      PARAMETER (MPI_LONG_LONG_INT=MPI_Datatype(1275070473))
      TYPE(MPI_Datatype) MPI_UNSIGNED_SHORT
      PARAMETER (MPI_UNSIGNED_SHORT=MPI_Datatype(1275068932))
      TYPE(MPI_Datatype) MPI_UNSIGNED
      PARAMETER (MPI_UNSIGNED=MPI_Datatype(1275069446))
      TYPE(MPI_Datatype) MPI_UNSIGNED_LONG
      PARAMETER (MPI_UNSIGNED_LONG=MPI_Datatype(1275070472))
      TYPE(MPI_Datatype) MPI_UNSIGNED_LONG_LONG
      PARAMETER (MPI_UNSIGNED_LONG_LONG=MPI_Datatype(1275070489))
      TYPE(MPI_Datatype) MPI_FLOAT
      PARAMETER (MPI_FLOAT=MPI_Datatype(1275069450))
      TYPE(MPI_Datatype) MPI_C_FLOAT_COMPLEX
      PARAMETER (MPI_C_FLOAT_COMPLEX=MPI_Datatype(1275070528))
      TYPE(MPI_Datatype) MPI_C_COMPLEX
      PARAMETER (MPI_C_COMPLEX=MPI_Datatype(1275070528))
      TYPE(MPI_Datatype) MPI_CXX_FLOAT_COMPLEX
      PARAMETER (MPI_CXX_FLOAT_COMPLEX=MPI_Datatype(1275070516))
      TYPE(MPI_Datatype) MPI_DOUBLE
      PARAMETER (MPI_DOUBLE=MPI_Datatype(1275070475))
      TYPE(MPI_Datatype) MPI_C_DOUBLE_COMPLEX
      PARAMETER (MPI_C_DOUBLE_COMPLEX=MPI_Datatype(1275072577))
      TYPE(MPI_Datatype) MPI_CXX_DOUBLE_COMPLEX
      PARAMETER (MPI_CXX_DOUBLE_COMPLEX=MPI_Datatype(1275072565))
      TYPE(MPI_Datatype) MPI_LOGICAL
      PARAMETER (MPI_LOGICAL=MPI_Datatype(1275069469))
      TYPE(MPI_Datatype) MPI_INTEGER
      PARAMETER (MPI_INTEGER=MPI_Datatype(1275069467))
      TYPE(MPI_Datatype) MPI_REAL
      PARAMETER (MPI_REAL=MPI_Datatype(1275069468))
      TYPE(MPI_Datatype) MPI_COMPLEX
      PARAMETER (MPI_COMPLEX=MPI_Datatype(1275070494))
      TYPE(MPI_Datatype) MPI_DOUBLE_PRECISION
      PARAMETER (MPI_DOUBLE_PRECISION=MPI_Datatype(1275070495))
      TYPE(MPI_Datatype) MPI_DOUBLE_COMPLEX
      PARAMETER (MPI_DOUBLE_COMPLEX=MPI_Datatype(1275072546))
      TYPE(MPI_Datatype) MPI_CHARACTER
      PARAMETER (MPI_CHARACTER=MPI_Datatype(1275068698))
      TYPE(MPI_Datatype) MPI_LONG_DOUBLE
      PARAMETER (MPI_LONG_DOUBLE=MPI_Datatype(1275072524))
      TYPE(MPI_Datatype) MPI_C_LONG_DOUBLE_COMPLEX
      PARAMETER (MPI_C_LONG_DOUBLE_COMPLEX=MPI_Datatype(1275076674))
      TYPE(MPI_Datatype) MPI_CXX_LONG_DOUBLE_COMPLEX
      PARAMETER (MPI_CXX_LONG_DOUBLE_COMPLEX=MPI_Datatype(1275076662))
      TYPE(MPI_Datatype) MPI_FLOAT_INT
      PARAMETER (MPI_FLOAT_INT=MPI_Datatype(-1946157056))
      TYPE(MPI_Datatype) MPI_DOUBLE_INT
      PARAMETER (MPI_DOUBLE_INT=MPI_Datatype(-1946157055))
      TYPE(MPI_Datatype) MPI_LONG_INT
      PARAMETER (MPI_LONG_INT=MPI_Datatype(-1946157054))
      TYPE(MPI_Datatype) MPI_2INT
      PARAMETER (MPI_2INT=MPI_Datatype(1275070486))
      TYPE(MPI_Datatype) MPI_SHORT_INT
      PARAMETER (MPI_SHORT_INT=MPI_Datatype(-1946157053))
      TYPE(MPI_Datatype) MPI_LONG_DOUBLE_INT
      PARAMETER (MPI_LONG_DOUBLE_INT=MPI_Datatype(-1946157052))
      TYPE(MPI_Datatype) MPI_2REAL
      PARAMETER (MPI_2REAL=MPI_Datatype(1275070497))
      TYPE(MPI_Datatype) MPI_2DOUBLE_PRECISION
      PARAMETER (MPI_2DOUBLE_PRECISION=MPI_Datatype(1275072547))
      TYPE(MPI_Datatype) MPI_2INTEGER
      PARAMETER (MPI_2INTEGER=MPI_Datatype(1275070496))
      TYPE(MPI_Datatype) MPI_C_BOOL
      PARAMETER (MPI_C_BOOL=MPI_Datatype(1275068735))
      TYPE(MPI_Datatype) MPI_CXX_BOOL
      PARAMETER (MPI_CXX_BOOL=MPI_Datatype(1275068723))
      TYPE(MPI_Datatype) MPI_WCHAR
      PARAMETER (MPI_WCHAR=MPI_Datatype(1275069454))
      TYPE(MPI_Datatype) MPI_INT8_T
      PARAMETER (MPI_INT8_T=MPI_Datatype(1275068727))
      TYPE(MPI_Datatype) MPI_UINT8_T
      PARAMETER (MPI_UINT8_T=MPI_Datatype(1275068731))
      TYPE(MPI_Datatype) MPI_CHAR
      PARAMETER (MPI_CHAR=MPI_Datatype(1275068673))
      TYPE(MPI_Datatype) MPI_SIGNED_CHAR
      PARAMETER (MPI_SIGNED_CHAR=MPI_Datatype(1275068696))
      TYPE(MPI_Datatype) MPI_UNSIGNED_CHAR
      PARAMETER (MPI_UNSIGNED_CHAR=MPI_Datatype(1275068674))
      TYPE(MPI_Datatype) MPI_BYTE
      PARAMETER (MPI_BYTE=MPI_Datatype(1275068685))
      TYPE(MPI_Datatype) MPI_INT16_T
      PARAMETER (MPI_INT16_T=MPI_Datatype(1275068984))
      TYPE(MPI_Datatype) MPI_UINT16_T
      PARAMETER (MPI_UINT16_T=MPI_Datatype(1275068988))
      TYPE(MPI_Datatype) MPI_INT32_T
      PARAMETER (MPI_INT32_T=MPI_Datatype(1275069497))
      TYPE(MPI_Datatype) MPI_UINT32_T
      PARAMETER (MPI_UINT32_T=MPI_Datatype(1275069501))
      TYPE(MPI_Datatype) MPI_INT64_T
      PARAMETER (MPI_INT64_T=MPI_Datatype(1275070522))
      TYPE(MPI_Datatype) MPI_UINT64_T
      PARAMETER (MPI_UINT64_T=MPI_Datatype(1275070526))
      TYPE(MPI_Datatype) MPI_LOGICAL1
      PARAMETER (MPI_LOGICAL1=MPI_Datatype(1275068743))
      TYPE(MPI_Datatype) MPI_INTEGER1
      PARAMETER (MPI_INTEGER1=MPI_Datatype(1275068717))
      TYPE(MPI_Datatype) MPI_LOGICAL2
      PARAMETER (MPI_LOGICAL2=MPI_Datatype(1275069000))
      TYPE(MPI_Datatype) MPI_INTEGER2
      PARAMETER (MPI_INTEGER2=MPI_Datatype(1275068975))
      TYPE(MPI_Datatype) MPI_REAL2
      PARAMETER (MPI_REAL2=MPI_Datatype(1275068966))
      TYPE(MPI_Datatype) MPI_LOGICAL4
      PARAMETER (MPI_LOGICAL4=MPI_Datatype(1275069513))
      TYPE(MPI_Datatype) MPI_INTEGER4
      PARAMETER (MPI_INTEGER4=MPI_Datatype(1275069488))
      TYPE(MPI_Datatype) MPI_REAL4
      PARAMETER (MPI_REAL4=MPI_Datatype(1275069479))
      TYPE(MPI_Datatype) MPI_COMPLEX4
      PARAMETER (MPI_COMPLEX4=MPI_Datatype(1275069486))
      TYPE(MPI_Datatype) MPI_LOGICAL8
      PARAMETER (MPI_LOGICAL8=MPI_Datatype(1275070538))
      TYPE(MPI_Datatype) MPI_INTEGER8
      PARAMETER (MPI_INTEGER8=MPI_Datatype(1275070513))
      TYPE(MPI_Datatype) MPI_REAL8
      PARAMETER (MPI_REAL8=MPI_Datatype(1275070505))
      TYPE(MPI_Datatype) MPI_COMPLEX8
      PARAMETER (MPI_COMPLEX8=MPI_Datatype(1275070504))
      TYPE(MPI_Datatype) MPI_LOGICAL16
      PARAMETER (MPI_LOGICAL16=MPI_Datatype(1275072587))
      TYPE(MPI_Datatype) MPI_INTEGER16
      PARAMETER (MPI_INTEGER16=MPI_Datatype(1275072562))
      TYPE(MPI_Datatype) MPI_REAL16
      PARAMETER (MPI_REAL16=MPI_Datatype(1275072555))
      TYPE(MPI_Datatype) MPI_COMPLEX16
      PARAMETER (MPI_COMPLEX16=MPI_Datatype(1275072554))
      TYPE(MPI_Datatype) MPI_COMPLEX32
      PARAMETER (MPI_COMPLEX32=MPI_Datatype(1275076652))
      TYPE(MPI_Datatype) MPI_LB
      PARAMETER (MPI_LB=MPI_Datatype(1275068432))
      TYPE(MPI_Datatype) MPI_UB
      PARAMETER (MPI_UB=MPI_Datatype(1275068433))
      INTEGER(KIND=8) MPI_DISPLACEMENT_CURRENT
      PARAMETER (MPI_DISPLACEMENT_CURRENT=-54278278)
      INTEGER MPI_INTEGER_KIND
      PARAMETER (MPI_INTEGER_KIND=4)
      INTEGER MPI_ADDRESS_KIND
      PARAMETER (MPI_ADDRESS_KIND=8)
      INTEGER MPI_COUNT_KIND
      PARAMETER (MPI_COUNT_KIND=8)
      INTEGER MPI_OFFSET_KIND
      PARAMETER (MPI_OFFSET_KIND=8)
      INTEGER MPI_STATUS_SIZE
      PARAMETER (MPI_STATUS_SIZE=5)
      INTEGER MPI_SOURCE
      PARAMETER (MPI_SOURCE=3)
      INTEGER MPI_TAG
      PARAMETER (MPI_TAG=4)
      INTEGER MPI_ERROR
      PARAMETER (MPI_ERROR=5)
      LOGICAL MPI_SUBARRAYS_SUPPORTED
      PARAMETER (MPI_SUBARRAYS_SUPPORTED=.TRUE.)
      LOGICAL MPI_ASYNC_PROTECTS_NONBLOCKING
      PARAMETER (MPI_ASYNC_PROTECTS_NONBLOCKING=.TRUE.)
      INTEGER MPI_BOTTOM, MPI_IN_PLACE, MPI_BUFFER_AUTOMATIC(1)
      INTEGER MPI_UNWEIGHTED(1), MPI_WEIGHTS_EMPTY(1)
      INTEGER MPI_ERRCODES_IGNORE(1)
      TYPE(MPI_Status) MPI_STATUS_IGNORE
      TYPE(MPI_Status) MPI_STATUSES_IGNORE(1)
      CHARACTER(LEN=1) MPI_ARGVS_NULL(1,1), MPI_ARGV_NULL(1)
      COMMON /MPIPRIV1/ MPI_BOTTOM, MPI_IN_PLACE, MPI_STATUS_IGNORE
      COMMON /MPIPRIV2/ MPI_STATUSES_IGNORE, MPI_ERRCODES_IGNORE
      COMMON /MPIPRIVC/ MPI_ARGVS_NULL, MPI_ARGV_NULL
      COMMON /MPIFCMB5/ MPI_UNWEIGHTED
      COMMON /MPIFCMB9/ MPI_WEIGHTS_EMPTY
      COMMON /MPIFCMBA/ MPI_BUFFER_AUTOMATIC
interface MPI_Abi_get_fortran_booleans
  subroutine MPI_Abi_get_fortran_booleans_f08ts(logical_size, logical_true, logical_false, is_set, ierror)
    import
    integer, intent(in) :: logical_size
    type(*) :: logical_true(..)
    type(*) :: logical_false(..)
    logical :: is_set
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Abi_get_fortran_info
  subroutine MPI_Abi_get_fortran_info_f08(info, ierror)
    import
    type(MPI_Info) :: info
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Abi_get_info
  subroutine MPI_Abi_get_info_f08(info, ierror)
    import
    type(MPI_Info) :: info
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Abi_get_version
  subroutine MPI_Abi_get_version_f08(abi_major, abi_minor, ierror)
    import
    integer :: abi_major
    integer :: abi_minor
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Abi_set_fortran_booleans
  subroutine MPI_Abi_set_fortran_booleans_f08ts(logical_size, logical_true, logical_false, ierror)
    import
    integer, intent(in) :: logical_size
    type(*) :: logical_true(..)
    type(*) :: logical_false(..)
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Abi_set_fortran_info
  subroutine MPI_Abi_set_fortran_info_f08(info, ierror)
    import
    type(MPI_Info), intent(in) :: info
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Abort
  subroutine MPI_Abort_f08(comm, errorcode, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer, intent(in) :: errorcode
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Accumulate
  subroutine MPI_Accumulate_f08ts(origin_addr, origin_count, origin_datatype, target_rank, target_disp, target_count, target_datatype, op, win, ierror)
    import
    type(*), asynchronous, intent(in) :: origin_addr(..)
    integer, intent(in) :: origin_count
    type(MPI_Datatype), intent(in) :: origin_datatype
    integer, intent(in) :: target_rank
    integer(8), intent(in) :: target_disp
    integer, intent(in) :: target_count
    type(MPI_Datatype), intent(in) :: target_datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Win), intent(in) :: win
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Accumulate_c_f08ts(origin_addr, origin_count, origin_datatype, target_rank, target_disp, target_count, target_datatype, op, win, ierror)
    import
    type(*), asynchronous, intent(in) :: origin_addr(..)
    integer(8), intent(in) :: origin_count
    type(MPI_Datatype), intent(in) :: origin_datatype
    integer, intent(in) :: target_rank
    integer(8), intent(in) :: target_disp
    integer(8), intent(in) :: target_count
    type(MPI_Datatype), intent(in) :: target_datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Win), intent(in) :: win
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Add_error_class
  subroutine MPI_Add_error_class_f08(errorclass, ierror)
    import
    integer :: errorclass
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Add_error_code
  subroutine MPI_Add_error_code_f08(errorclass, errorcode, ierror)
    import
    integer, intent(in) :: errorclass
    integer :: errorcode
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Add_error_string
  subroutine MPI_Add_error_string_f08(errorcode, string, ierror)
    import
    integer, intent(in) :: errorcode
    character(len=*), intent(in) :: string
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Aint_add
  integer(8) function MPI_Aint_add_f08(base, disp)
    import
    integer(8), intent(in) :: base
    integer(8), intent(in) :: disp
  end function
end interface
interface MPI_Aint_diff
  integer(8) function MPI_Aint_diff_f08(addr1, addr2)
    import
    integer(8), intent(in) :: addr1
    integer(8), intent(in) :: addr2
  end function
end interface
interface MPI_Allgather
  subroutine MPI_Allgather_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*) :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Allgather_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*) :: recvbuf(..)
    integer(8), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Allgather_init
  subroutine MPI_Allgather_init_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Allgather_init_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Allgatherv
  subroutine MPI_Allgatherv_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcounts, displs, recvtype, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*) :: recvbuf(..)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Allgatherv_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcounts, displs, recvtype, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*) :: recvbuf(..)
    integer(8), intent(in) :: recvcounts(*)
    integer(8), intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Allgatherv_init
  subroutine MPI_Allgatherv_init_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcounts, displs, recvtype, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Allgatherv_init_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcounts, displs, recvtype, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: recvcounts(*)
    integer(8), intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Alloc_mem
  subroutine MPI_Alloc_mem_f08(size, info, baseptr, ierror)
    import
    integer(8), intent(in) :: size
    type(MPI_Info), intent(in) :: info
    type(c_ptr) :: baseptr
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Allreduce
  subroutine MPI_Allreduce_f08ts(sendbuf, recvbuf, count, datatype, op, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    type(*) :: recvbuf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Allreduce_c_f08ts(sendbuf, recvbuf, count, datatype, op, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    type(*) :: recvbuf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Allreduce_init
  subroutine MPI_Allreduce_init_f08ts(sendbuf, recvbuf, count, datatype, op, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Allreduce_init_c_f08ts(sendbuf, recvbuf, count, datatype, op, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Alltoall
  subroutine MPI_Alltoall_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*) :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Alltoall_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*) :: recvbuf(..)
    integer(8), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Alltoall_init
  subroutine MPI_Alltoall_init_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Alltoall_init_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Alltoallv
  subroutine MPI_Alltoallv_f08ts(sendbuf, sendcounts, sdispls, sendtype, recvbuf, recvcounts, rdispls, recvtype, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcounts(*)
    integer, intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtype
    type(*) :: recvbuf(..)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Alltoallv_c_f08ts(sendbuf, sendcounts, sdispls, sendtype, recvbuf, recvcounts, rdispls, recvtype, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcounts(*)
    integer(8), intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtype
    type(*) :: recvbuf(..)
    integer(8), intent(in) :: recvcounts(*)
    integer(8), intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Alltoallv_init
  subroutine MPI_Alltoallv_init_f08ts(sendbuf, sendcounts, sdispls, sendtype, recvbuf, recvcounts, rdispls, recvtype, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcounts(*)
    integer, intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Alltoallv_init_c_f08ts(sendbuf, sendcounts, sdispls, sendtype, recvbuf, recvcounts, rdispls, recvtype, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcounts(*)
    integer(8), intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: recvcounts(*)
    integer(8), intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Alltoallw
  subroutine MPI_Alltoallw_f08ts(sendbuf, sendcounts, sdispls, sendtypes, recvbuf, recvcounts, rdispls, recvtypes, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcounts(*)
    integer, intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtypes(*)
    type(*) :: recvbuf(..)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtypes(*)
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Alltoallw_c_f08ts(sendbuf, sendcounts, sdispls, sendtypes, recvbuf, recvcounts, rdispls, recvtypes, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcounts(*)
    integer(8), intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtypes(*)
    type(*) :: recvbuf(..)
    integer(8), intent(in) :: recvcounts(*)
    integer(8), intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtypes(*)
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Alltoallw_init
  subroutine MPI_Alltoallw_init_f08ts(sendbuf, sendcounts, sdispls, sendtypes, recvbuf, recvcounts, rdispls, recvtypes, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcounts(*)
    integer, intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtypes(*)
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtypes(*)
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Alltoallw_init_c_f08ts(sendbuf, sendcounts, sdispls, sendtypes, recvbuf, recvcounts, rdispls, recvtypes, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcounts(*)
    integer(8), intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtypes(*)
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: recvcounts(*)
    integer(8), intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtypes(*)
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Barrier
  subroutine MPI_Barrier_f08(comm, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Barrier_init
  subroutine MPI_Barrier_init_f08(comm, info, request, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Bcast
  subroutine MPI_Bcast_f08ts(buffer, count, datatype, root, comm, ierror)
    import
    type(*) :: buffer(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Bcast_c_f08ts(buffer, count, datatype, root, comm, ierror)
    import
    type(*) :: buffer(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Bcast_init
  subroutine MPI_Bcast_init_f08ts(buffer, count, datatype, root, comm, info, request, ierror)
    import
    type(*), asynchronous :: buffer(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Bcast_init_c_f08ts(buffer, count, datatype, root, comm, info, request, ierror)
    import
    type(*), asynchronous :: buffer(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Bsend
  subroutine MPI_Bsend_f08ts(buf, count, datatype, dest, tag, comm, ierror)
    import
    type(*), intent(in) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Bsend_c_f08ts(buf, count, datatype, dest, tag, comm, ierror)
    import
    type(*), intent(in) :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Bsend_init
  subroutine MPI_Bsend_init_f08ts(buf, count, datatype, dest, tag, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Bsend_init_c_f08ts(buf, count, datatype, dest, tag, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Buffer_attach
  subroutine MPI_Buffer_attach_f08ts(buffer, size, ierror)
    import
    type(*), asynchronous :: buffer(..)
    integer, intent(in) :: size
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Buffer_attach_c_f08ts(buffer, size, ierror)
    import
    type(*), asynchronous :: buffer(..)
    integer(8), intent(in) :: size
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Buffer_detach
  subroutine MPI_Buffer_detach_f08(buffer_addr, size, ierror)
    import
    type(c_ptr) :: buffer_addr
    integer :: size
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Buffer_detach_c_f08(buffer_addr, size, ierror)
    import
    type(c_ptr) :: buffer_addr
    integer(8) :: size
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Buffer_flush
  subroutine MPI_Buffer_flush_f08(ierror)
    import
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Buffer_iflush
  subroutine MPI_Buffer_iflush_f08(request, ierror)
    import
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Cancel
  subroutine MPI_Cancel_f08(request, ierror)
    import
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Cart_coords
  subroutine MPI_Cart_coords_f08(comm, rank, maxdims, coords, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer, intent(in) :: rank
    integer, intent(in) :: maxdims
    integer :: coords(*)
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Cart_create
  subroutine MPI_Cart_create_f08(comm_old, ndims, dims, periods, reorder, comm_cart, ierror)
    import
    type(MPI_Comm), intent(in) :: comm_old
    integer, intent(in) :: ndims
    integer, intent(in) :: dims(*)
    logical, intent(in) :: periods(*)
    logical, intent(in) :: reorder
    type(MPI_Comm) :: comm_cart
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Cart_get
  subroutine MPI_Cart_get_f08(comm, maxdims, dims, periods, coords, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer, intent(in) :: maxdims
    integer :: dims(*)
    logical :: periods(*)
    integer :: coords(*)
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Cart_map
  subroutine MPI_Cart_map_f08(comm, ndims, dims, periods, newrank, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer, intent(in) :: ndims
    integer, intent(in) :: dims(*)
    logical, intent(in) :: periods(*)
    integer :: newrank
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Cart_rank
  subroutine MPI_Cart_rank_f08(comm, coords, rank, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer, intent(in) :: coords(*)
    integer :: rank
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Cart_shift
  subroutine MPI_Cart_shift_f08(comm, direction, disp, rank_source, rank_dest, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer, intent(in) :: direction
    integer, intent(in) :: disp
    integer :: rank_source
    integer :: rank_dest
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Cart_sub
  subroutine MPI_Cart_sub_f08(comm, remain_dims, newcomm, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    logical, intent(in) :: remain_dims(*)
    type(MPI_Comm) :: newcomm
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Cartdim_get
  subroutine MPI_Cartdim_get_f08(comm, ndims, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer :: ndims
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Close_port
  subroutine MPI_Close_port_f08(port_name, ierror)
    import
    character(len=*), intent(in) :: port_name
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Comm_accept
  subroutine MPI_Comm_accept_f08(port_name, info, root, comm, newcomm, ierror)
    import
    character(len=*), intent(in) :: port_name
    type(MPI_Info), intent(in) :: info
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Comm) :: newcomm
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Comm_attach_buffer
  subroutine MPI_Comm_attach_buffer_f08ts(comm, buffer, size, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    type(*), asynchronous :: buffer(..)
    integer, intent(in) :: size
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Comm_attach_buffer_c_f08ts(comm, buffer, size, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    type(*), asynchronous :: buffer(..)
    integer(8), intent(in) :: size
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Comm_call_errhandler
  subroutine MPI_Comm_call_errhandler_f08(comm, errorcode, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer, intent(in) :: errorcode
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Comm_compare
  subroutine MPI_Comm_compare_f08(comm1, comm2, result, ierror)
    import
    type(MPI_Comm), intent(in) :: comm1
    type(MPI_Comm), intent(in) :: comm2
    integer :: result
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Comm_connect
  subroutine MPI_Comm_connect_f08(port_name, info, root, comm, newcomm, ierror)
    import
    character(len=*), intent(in) :: port_name
    type(MPI_Info), intent(in) :: info
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Comm) :: newcomm
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Comm_create
  subroutine MPI_Comm_create_f08(comm, group, newcomm, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Group), intent(in) :: group
    type(MPI_Comm) :: newcomm
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Comm_create_errhandler
  subroutine MPI_Comm_create_errhandler_f08(comm_errhandler_fn, errhandler, ierror)
    import
    procedure(MPI_Comm_errhandler_function) :: comm_errhandler_fn
    type(MPI_Errhandler) :: errhandler
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Comm_create_from_group
  subroutine MPI_Comm_create_from_group_f08(group, stringtag, info, errhandler, newcomm, ierror)
    import
    type(MPI_Group), intent(in) :: group
    character(len=*), intent(in) :: stringtag
    type(MPI_Info), intent(in) :: info
    type(MPI_Errhandler), intent(in) :: errhandler
    type(MPI_Comm) :: newcomm
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Comm_create_group
  subroutine MPI_Comm_create_group_f08(comm, group, tag, newcomm, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Group), intent(in) :: group
    integer, intent(in) :: tag
    type(MPI_Comm) :: newcomm
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Comm_create_keyval
  subroutine MPI_Comm_create_keyval_f08(comm_copy_attr_fn, comm_delete_attr_fn, comm_keyval, extra_state, ierror)
    import
    procedure(MPI_Comm_copy_attr_function) :: comm_copy_attr_fn
    procedure(MPI_Comm_delete_attr_function) :: comm_delete_attr_fn
    integer :: comm_keyval
    integer(8), intent(in) :: extra_state
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Comm_delete_attr
  subroutine MPI_Comm_delete_attr_f08(comm, comm_keyval, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer, intent(in) :: comm_keyval
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Comm_detach_buffer
  subroutine MPI_Comm_detach_buffer_f08(comm, buffer_addr, size, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    type(c_ptr) :: buffer_addr
    integer :: size
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Comm_detach_buffer_c_f08(comm, buffer_addr, size, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    type(c_ptr) :: buffer_addr
    integer(8) :: size
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Comm_disconnect
  subroutine MPI_Comm_disconnect_f08(comm, ierror)
    import
    type(MPI_Comm) :: comm
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Comm_dup
  subroutine MPI_Comm_dup_f08(comm, newcomm, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Comm) :: newcomm
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Comm_dup_with_info
  subroutine MPI_Comm_dup_with_info_f08(comm, info, newcomm, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Comm) :: newcomm
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Comm_flush_buffer
  subroutine MPI_Comm_flush_buffer_f08(comm, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Comm_free
  subroutine MPI_Comm_free_f08(comm, ierror)
    import
    type(MPI_Comm) :: comm
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Comm_free_keyval
  subroutine MPI_Comm_free_keyval_f08(comm_keyval, ierror)
    import
    integer :: comm_keyval
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Comm_get_attr
  subroutine MPI_Comm_get_attr_f08(comm, comm_keyval, attribute_val, flag, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer, intent(in) :: comm_keyval
    integer(8) :: attribute_val
    logical :: flag
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Comm_get_errhandler
  subroutine MPI_Comm_get_errhandler_f08(comm, errhandler, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Errhandler) :: errhandler
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Comm_get_info
  subroutine MPI_Comm_get_info_f08(comm, info_used, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info) :: info_used
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Comm_get_name
  subroutine MPI_Comm_get_name_f08(comm, comm_name, resultlen, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    character(len=*) :: comm_name
    integer :: resultlen
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Comm_get_parent
  subroutine MPI_Comm_get_parent_f08(parent, ierror)
    import
    type(MPI_Comm) :: parent
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Comm_group
  subroutine MPI_Comm_group_f08(comm, group, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Group) :: group
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Comm_idup
  subroutine MPI_Comm_idup_f08(comm, newcomm, request, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Comm) :: newcomm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Comm_idup_with_info
  subroutine MPI_Comm_idup_with_info_f08(comm, info, newcomm, request, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Comm) :: newcomm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Comm_iflush_buffer
  subroutine MPI_Comm_iflush_buffer_f08(comm, request, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Comm_join
  subroutine MPI_Comm_join_f08(fd, intercomm, ierror)
    import
    integer, intent(in) :: fd
    type(MPI_Comm) :: intercomm
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Comm_rank
  subroutine MPI_Comm_rank_f08(comm, rank, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer :: rank
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Comm_remote_group
  subroutine MPI_Comm_remote_group_f08(comm, group, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Group) :: group
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Comm_remote_size
  subroutine MPI_Comm_remote_size_f08(comm, size, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer :: size
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Comm_set_attr
  subroutine MPI_Comm_set_attr_f08(comm, comm_keyval, attribute_val, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer, intent(in) :: comm_keyval
    integer(8), intent(in) :: attribute_val
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Comm_set_errhandler
  subroutine MPI_Comm_set_errhandler_f08(comm, errhandler, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Errhandler), intent(in) :: errhandler
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Comm_set_info
  subroutine MPI_Comm_set_info_f08(comm, info, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Comm_set_name
  subroutine MPI_Comm_set_name_f08(comm, comm_name, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    character(len=*), intent(in) :: comm_name
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Comm_size
  subroutine MPI_Comm_size_f08(comm, size, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer :: size
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Comm_spawn
  subroutine MPI_Comm_spawn_f08(command, argv, maxprocs, info, root, comm, intercomm, array_of_errcodes, ierror)
    import
    character(len=*), intent(in) :: command
    character(len=*), intent(in) :: argv(*)
    integer, intent(in) :: maxprocs
    type(MPI_Info), intent(in) :: info
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Comm) :: intercomm
    integer :: array_of_errcodes(*)
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Comm_spawn_multiple
  subroutine MPI_Comm_spawn_multiple_f08(count, array_of_commands, array_of_argv, array_of_maxprocs, array_of_info, root, comm, intercomm, array_of_errcodes, ierror)
    import
    integer, intent(in) :: count
    character(len=*), intent(in) :: array_of_commands(*)
    character(len=*), intent(in) :: array_of_argv(count,*)
    integer, intent(in) :: array_of_maxprocs(*)
    type(MPI_Info), intent(in) :: array_of_info(*)
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Comm) :: intercomm
    integer :: array_of_errcodes(*)
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Comm_split
  subroutine MPI_Comm_split_f08(comm, color, key, newcomm, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer, intent(in) :: color
    integer, intent(in) :: key
    type(MPI_Comm) :: newcomm
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Comm_split_type
  subroutine MPI_Comm_split_type_f08(comm, split_type, key, info, newcomm, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer, intent(in) :: split_type
    integer, intent(in) :: key
    type(MPI_Info), intent(in) :: info
    type(MPI_Comm) :: newcomm
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Comm_test_inter
  subroutine MPI_Comm_test_inter_f08(comm, flag, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    logical :: flag
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Compare_and_swap
  subroutine MPI_Compare_and_swap_f08ts(origin_addr, compare_addr, result_addr, datatype, target_rank, target_disp, win, ierror)
    import
    type(*), asynchronous, intent(in) :: origin_addr(..)
    type(*), asynchronous, intent(in) :: compare_addr(..)
    type(*), asynchronous :: result_addr(..)
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: target_rank
    integer(8), intent(in) :: target_disp
    type(MPI_Win), intent(in) :: win
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Dims_create
  subroutine MPI_Dims_create_f08(nnodes, ndims, dims, ierror)
    import
    integer, intent(in) :: nnodes
    integer, intent(in) :: ndims
    integer :: dims(*)
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Dist_graph_create
  subroutine MPI_Dist_graph_create_f08(comm_old, n, sources, degrees, destinations, weights, info, reorder, comm_dist_graph, ierror)
    import
    type(MPI_Comm), intent(in) :: comm_old
    integer, intent(in) :: n
    integer, intent(in) :: sources(*)
    integer, intent(in) :: degrees(*)
    integer, intent(in) :: destinations(*)
    integer, intent(in) :: weights(*)
    type(MPI_Info), intent(in) :: info
    logical, intent(in) :: reorder
    type(MPI_Comm) :: comm_dist_graph
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Dist_graph_create_adjacent
  subroutine MPI_Dist_graph_create_adjacent_f08(comm_old, indegree, sources, sourceweights, outdegree, destinations, destweights, info, reorder, comm_dist_graph, ierror)
    import
    type(MPI_Comm), intent(in) :: comm_old
    integer, intent(in) :: indegree
    integer, intent(in) :: sources(*)
    integer, intent(in) :: sourceweights(*)
    integer, intent(in) :: outdegree
    integer, intent(in) :: destinations(*)
    integer, intent(in) :: destweights(*)
    type(MPI_Info), intent(in) :: info
    logical, intent(in) :: reorder
    type(MPI_Comm) :: comm_dist_graph
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Dist_graph_neighbors
  subroutine MPI_Dist_graph_neighbors_f08(comm, maxindegree, sources, sourceweights, maxoutdegree, destinations, destweights, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer, intent(in) :: maxindegree
    integer :: sources(*)
    integer :: sourceweights(*)
    integer, intent(in) :: maxoutdegree
    integer :: destinations(*)
    integer :: destweights(*)
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Dist_graph_neighbors_count
  subroutine MPI_Dist_graph_neighbors_count_f08(comm, indegree, outdegree, weighted, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer :: indegree
    integer :: outdegree
    logical :: weighted
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Errhandler_free
  subroutine MPI_Errhandler_free_f08(errhandler, ierror)
    import
    type(MPI_Errhandler) :: errhandler
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Error_class
  subroutine MPI_Error_class_f08(errorcode, errorclass, ierror)
    import
    integer, intent(in) :: errorcode
    integer :: errorclass
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Error_string
  subroutine MPI_Error_string_f08(errorcode, string, resultlen, ierror)
    import
    integer, intent(in) :: errorcode
    character(len=*) :: string
    integer :: resultlen
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Exscan
  subroutine MPI_Exscan_f08ts(sendbuf, recvbuf, count, datatype, op, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    type(*) :: recvbuf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Exscan_c_f08ts(sendbuf, recvbuf, count, datatype, op, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    type(*) :: recvbuf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Exscan_init
  subroutine MPI_Exscan_init_f08ts(sendbuf, recvbuf, count, datatype, op, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Exscan_init_c_f08ts(sendbuf, recvbuf, count, datatype, op, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Fetch_and_op
  subroutine MPI_Fetch_and_op_f08ts(origin_addr, result_addr, datatype, target_rank, target_disp, op, win, ierror)
    import
    type(*), asynchronous, intent(in) :: origin_addr(..)
    type(*), asynchronous :: result_addr(..)
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: target_rank
    integer(8), intent(in) :: target_disp
    type(MPI_Op), intent(in) :: op
    type(MPI_Win), intent(in) :: win
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_File_call_errhandler
  subroutine MPI_File_call_errhandler_f08(fh, errorcode, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer, intent(in) :: errorcode
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_File_close
  subroutine MPI_File_close_f08(fh, ierror)
    import
    type(MPI_File) :: fh
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_File_create_errhandler
  subroutine MPI_File_create_errhandler_f08(file_errhandler_fn, errhandler, ierror)
    import
    procedure(MPI_File_errhandler_function) :: file_errhandler_fn
    type(MPI_Errhandler) :: errhandler
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_File_delete
  subroutine MPI_File_delete_f08(filename, info, ierror)
    import
    character(len=*), intent(in) :: filename
    type(MPI_Info), intent(in) :: info
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_File_get_amode
  subroutine MPI_File_get_amode_f08(fh, amode, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer :: amode
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_File_get_atomicity
  subroutine MPI_File_get_atomicity_f08(fh, flag, ierror)
    import
    type(MPI_File), intent(in) :: fh
    logical :: flag
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_File_get_byte_offset
  subroutine MPI_File_get_byte_offset_f08(fh, offset, disp, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(8), intent(in) :: offset
    integer(8) :: disp
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_File_get_errhandler
  subroutine MPI_File_get_errhandler_f08(file, errhandler, ierror)
    import
    type(MPI_File), intent(in) :: file
    type(MPI_Errhandler) :: errhandler
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_File_get_group
  subroutine MPI_File_get_group_f08(fh, group, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(MPI_Group) :: group
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_File_get_info
  subroutine MPI_File_get_info_f08(fh, info_used, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(MPI_Info) :: info_used
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_File_get_position
  subroutine MPI_File_get_position_f08(fh, offset, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(8) :: offset
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_File_get_position_shared
  subroutine MPI_File_get_position_shared_f08(fh, offset, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(8) :: offset
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_File_get_size
  subroutine MPI_File_get_size_f08(fh, size, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(8) :: size
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_File_get_type_extent
  subroutine MPI_File_get_type_extent_f08(fh, datatype, extent, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(MPI_Datatype), intent(in) :: datatype
    integer(8) :: extent
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_File_get_view
  subroutine MPI_File_get_view_f08(fh, disp, etype, filetype, datarep, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(8) :: disp
    type(MPI_Datatype) :: etype
    type(MPI_Datatype) :: filetype
    character(len=*) :: datarep
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_File_iread
  subroutine MPI_File_iread_f08ts(fh, buf, count, datatype, request, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*), asynchronous :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine MPI_File_iread_c_f08ts(fh, buf, count, datatype, request, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*), asynchronous :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_File_iread_all
  subroutine MPI_File_iread_all_f08ts(fh, buf, count, datatype, request, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*), asynchronous :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine MPI_File_iread_all_c_f08ts(fh, buf, count, datatype, request, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*), asynchronous :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_File_iread_at
  subroutine MPI_File_iread_at_f08ts(fh, offset, buf, count, datatype, request, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(8), intent(in) :: offset
    type(*), asynchronous :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine MPI_File_iread_at_c_f08ts(fh, offset, buf, count, datatype, request, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(8), intent(in) :: offset
    type(*), asynchronous :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_File_iread_at_all
  subroutine MPI_File_iread_at_all_f08ts(fh, offset, buf, count, datatype, request, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(8), intent(in) :: offset
    type(*), asynchronous :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine MPI_File_iread_at_all_c_f08ts(fh, offset, buf, count, datatype, request, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(8), intent(in) :: offset
    type(*), asynchronous :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_File_iread_shared
  subroutine MPI_File_iread_shared_f08ts(fh, buf, count, datatype, request, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*), asynchronous :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine MPI_File_iread_shared_c_f08ts(fh, buf, count, datatype, request, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*), asynchronous :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_File_iwrite
  subroutine MPI_File_iwrite_f08ts(fh, buf, count, datatype, request, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*), asynchronous, intent(in) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine MPI_File_iwrite_c_f08ts(fh, buf, count, datatype, request, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*), asynchronous, intent(in) :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_File_iwrite_all
  subroutine MPI_File_iwrite_all_f08ts(fh, buf, count, datatype, request, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*), asynchronous, intent(in) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine MPI_File_iwrite_all_c_f08ts(fh, buf, count, datatype, request, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*), asynchronous, intent(in) :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_File_iwrite_at
  subroutine MPI_File_iwrite_at_f08ts(fh, offset, buf, count, datatype, request, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(8), intent(in) :: offset
    type(*), asynchronous, intent(in) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine MPI_File_iwrite_at_c_f08ts(fh, offset, buf, count, datatype, request, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(8), intent(in) :: offset
    type(*), asynchronous, intent(in) :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_File_iwrite_at_all
  subroutine MPI_File_iwrite_at_all_f08ts(fh, offset, buf, count, datatype, request, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(8), intent(in) :: offset
    type(*), asynchronous, intent(in) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine MPI_File_iwrite_at_all_c_f08ts(fh, offset, buf, count, datatype, request, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(8), intent(in) :: offset
    type(*), asynchronous, intent(in) :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_File_iwrite_shared
  subroutine MPI_File_iwrite_shared_f08ts(fh, buf, count, datatype, request, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*), asynchronous, intent(in) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine MPI_File_iwrite_shared_c_f08ts(fh, buf, count, datatype, request, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*), asynchronous, intent(in) :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_File_open
  subroutine MPI_File_open_f08(comm, filename, amode, info, fh, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    character(len=*), intent(in) :: filename
    integer, intent(in) :: amode
    type(MPI_Info), intent(in) :: info
    type(MPI_File) :: fh
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_File_preallocate
  subroutine MPI_File_preallocate_f08(fh, size, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(8), intent(in) :: size
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_File_read
  subroutine MPI_File_read_f08ts(fh, buf, count, datatype, status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
  subroutine MPI_File_read_c_f08ts(fh, buf, count, datatype, status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*) :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_File_read_all
  subroutine MPI_File_read_all_f08ts(fh, buf, count, datatype, status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
  subroutine MPI_File_read_all_c_f08ts(fh, buf, count, datatype, status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*) :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_File_read_all_begin
  subroutine MPI_File_read_all_begin_f08ts(fh, buf, count, datatype, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*), asynchronous :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, optional :: ierror
  end subroutine
  subroutine MPI_File_read_all_begin_c_f08ts(fh, buf, count, datatype, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*), asynchronous :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_File_read_all_end
  subroutine MPI_File_read_all_end_f08ts(fh, buf, status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*) :: buf(..)
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_File_read_at
  subroutine MPI_File_read_at_f08ts(fh, offset, buf, count, datatype, status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(8), intent(in) :: offset
    type(*) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
  subroutine MPI_File_read_at_c_f08ts(fh, offset, buf, count, datatype, status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(8), intent(in) :: offset
    type(*) :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_File_read_at_all
  subroutine MPI_File_read_at_all_f08ts(fh, offset, buf, count, datatype, status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(8), intent(in) :: offset
    type(*) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
  subroutine MPI_File_read_at_all_c_f08ts(fh, offset, buf, count, datatype, status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(8), intent(in) :: offset
    type(*) :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_File_read_at_all_begin
  subroutine MPI_File_read_at_all_begin_f08ts(fh, offset, buf, count, datatype, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(8), intent(in) :: offset
    type(*), asynchronous :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, optional :: ierror
  end subroutine
  subroutine MPI_File_read_at_all_begin_c_f08ts(fh, offset, buf, count, datatype, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(8), intent(in) :: offset
    type(*), asynchronous :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_File_read_at_all_end
  subroutine MPI_File_read_at_all_end_f08ts(fh, buf, status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*) :: buf(..)
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_File_read_ordered
  subroutine MPI_File_read_ordered_f08ts(fh, buf, count, datatype, status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
  subroutine MPI_File_read_ordered_c_f08ts(fh, buf, count, datatype, status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*) :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_File_read_ordered_begin
  subroutine MPI_File_read_ordered_begin_f08ts(fh, buf, count, datatype, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*), asynchronous :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, optional :: ierror
  end subroutine
  subroutine MPI_File_read_ordered_begin_c_f08ts(fh, buf, count, datatype, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*), asynchronous :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_File_read_ordered_end
  subroutine MPI_File_read_ordered_end_f08ts(fh, buf, status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*) :: buf(..)
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_File_read_shared
  subroutine MPI_File_read_shared_f08ts(fh, buf, count, datatype, status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
  subroutine MPI_File_read_shared_c_f08ts(fh, buf, count, datatype, status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*) :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_File_seek
  subroutine MPI_File_seek_f08(fh, offset, whence, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(8), intent(in) :: offset
    integer, intent(in) :: whence
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_File_seek_shared
  subroutine MPI_File_seek_shared_f08(fh, offset, whence, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(8), intent(in) :: offset
    integer, intent(in) :: whence
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_File_set_atomicity
  subroutine MPI_File_set_atomicity_f08(fh, flag, ierror)
    import
    type(MPI_File), intent(in) :: fh
    logical, intent(in) :: flag
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_File_set_errhandler
  subroutine MPI_File_set_errhandler_f08(file, errhandler, ierror)
    import
    type(MPI_File), intent(in) :: file
    type(MPI_Errhandler), intent(in) :: errhandler
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_File_set_info
  subroutine MPI_File_set_info_f08(fh, info, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(MPI_Info), intent(in) :: info
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_File_set_size
  subroutine MPI_File_set_size_f08(fh, size, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(8), intent(in) :: size
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_File_set_view
  subroutine MPI_File_set_view_f08(fh, disp, etype, filetype, datarep, info, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(8), intent(in) :: disp
    type(MPI_Datatype), intent(in) :: etype
    type(MPI_Datatype), intent(in) :: filetype
    character(len=*), intent(in) :: datarep
    type(MPI_Info), intent(in) :: info
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_File_sync
  subroutine MPI_File_sync_f08(fh, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_File_write
  subroutine MPI_File_write_f08ts(fh, buf, count, datatype, status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*), intent(in) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
  subroutine MPI_File_write_c_f08ts(fh, buf, count, datatype, status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*), intent(in) :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_File_write_all
  subroutine MPI_File_write_all_f08ts(fh, buf, count, datatype, status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*), intent(in) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
  subroutine MPI_File_write_all_c_f08ts(fh, buf, count, datatype, status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*), intent(in) :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_File_write_all_begin
  subroutine MPI_File_write_all_begin_f08ts(fh, buf, count, datatype, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*), asynchronous, intent(in) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, optional :: ierror
  end subroutine
  subroutine MPI_File_write_all_begin_c_f08ts(fh, buf, count, datatype, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*), asynchronous, intent(in) :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_File_write_all_end
  subroutine MPI_File_write_all_end_f08ts(fh, buf, status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*), intent(in) :: buf(..)
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_File_write_at
  subroutine MPI_File_write_at_f08ts(fh, offset, buf, count, datatype, status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(8), intent(in) :: offset
    type(*), intent(in) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
  subroutine MPI_File_write_at_c_f08ts(fh, offset, buf, count, datatype, status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(8), intent(in) :: offset
    type(*), intent(in) :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_File_write_at_all
  subroutine MPI_File_write_at_all_f08ts(fh, offset, buf, count, datatype, status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(8), intent(in) :: offset
    type(*), intent(in) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
  subroutine MPI_File_write_at_all_c_f08ts(fh, offset, buf, count, datatype, status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(8), intent(in) :: offset
    type(*), intent(in) :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_File_write_at_all_begin
  subroutine MPI_File_write_at_all_begin_f08ts(fh, offset, buf, count, datatype, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(8), intent(in) :: offset
    type(*), asynchronous, intent(in) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, optional :: ierror
  end subroutine
  subroutine MPI_File_write_at_all_begin_c_f08ts(fh, offset, buf, count, datatype, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(8), intent(in) :: offset
    type(*), asynchronous, intent(in) :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_File_write_at_all_end
  subroutine MPI_File_write_at_all_end_f08ts(fh, buf, status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*), intent(in) :: buf(..)
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_File_write_ordered
  subroutine MPI_File_write_ordered_f08ts(fh, buf, count, datatype, status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*), intent(in) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
  subroutine MPI_File_write_ordered_c_f08ts(fh, buf, count, datatype, status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*), intent(in) :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_File_write_ordered_begin
  subroutine MPI_File_write_ordered_begin_f08ts(fh, buf, count, datatype, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*), asynchronous, intent(in) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, optional :: ierror
  end subroutine
  subroutine MPI_File_write_ordered_begin_c_f08ts(fh, buf, count, datatype, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*), asynchronous, intent(in) :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_File_write_ordered_end
  subroutine MPI_File_write_ordered_end_f08ts(fh, buf, status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*), intent(in) :: buf(..)
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_File_write_shared
  subroutine MPI_File_write_shared_f08ts(fh, buf, count, datatype, status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*), intent(in) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
  subroutine MPI_File_write_shared_c_f08ts(fh, buf, count, datatype, status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*), intent(in) :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Finalize
  subroutine MPI_Finalize_f08(ierror)
    import
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Finalized
  subroutine MPI_Finalized_f08(flag, ierror)
    import
    logical :: flag
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Free_mem
  subroutine MPI_Free_mem_f08ts(base, ierror)
    import
    type(*) :: base(..)
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Gather
  subroutine MPI_Gather_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, root, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*) :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Gather_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, root, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*) :: recvbuf(..)
    integer(8), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Gather_init
  subroutine MPI_Gather_init_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, root, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Gather_init_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, root, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Gatherv
  subroutine MPI_Gatherv_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcounts, displs, recvtype, root, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*) :: recvbuf(..)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Gatherv_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcounts, displs, recvtype, root, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*) :: recvbuf(..)
    integer(8), intent(in) :: recvcounts(*)
    integer(8), intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Gatherv_init
  subroutine MPI_Gatherv_init_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcounts, displs, recvtype, root, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Gatherv_init_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcounts, displs, recvtype, root, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: recvcounts(*)
    integer(8), intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Get
  subroutine MPI_Get_f08ts(origin_addr, origin_count, origin_datatype, target_rank, target_disp, target_count, target_datatype, win, ierror)
    import
    type(*), asynchronous :: origin_addr(..)
    integer, intent(in) :: origin_count
    type(MPI_Datatype), intent(in) :: origin_datatype
    integer, intent(in) :: target_rank
    integer(8), intent(in) :: target_disp
    integer, intent(in) :: target_count
    type(MPI_Datatype), intent(in) :: target_datatype
    type(MPI_Win), intent(in) :: win
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Get_c_f08ts(origin_addr, origin_count, origin_datatype, target_rank, target_disp, target_count, target_datatype, win, ierror)
    import
    type(*), asynchronous :: origin_addr(..)
    integer(8), intent(in) :: origin_count
    type(MPI_Datatype), intent(in) :: origin_datatype
    integer, intent(in) :: target_rank
    integer(8), intent(in) :: target_disp
    integer(8), intent(in) :: target_count
    type(MPI_Datatype), intent(in) :: target_datatype
    type(MPI_Win), intent(in) :: win
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Get_accumulate
  subroutine MPI_Get_accumulate_f08ts(origin_addr, origin_count, origin_datatype, result_addr, result_count, result_datatype, target_rank, target_disp, target_count, target_datatype, op, win, ierror)
    import
    type(*), asynchronous, intent(in) :: origin_addr(..)
    integer, intent(in) :: origin_count
    type(MPI_Datatype), intent(in) :: origin_datatype
    type(*), asynchronous :: result_addr(..)
    integer, intent(in) :: result_count
    type(MPI_Datatype), intent(in) :: result_datatype
    integer, intent(in) :: target_rank
    integer(8), intent(in) :: target_disp
    integer, intent(in) :: target_count
    type(MPI_Datatype), intent(in) :: target_datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Win), intent(in) :: win
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Get_accumulate_c_f08ts(origin_addr, origin_count, origin_datatype, result_addr, result_count, result_datatype, target_rank, target_disp, target_count, target_datatype, op, win, ierror)
    import
    type(*), asynchronous, intent(in) :: origin_addr(..)
    integer(8), intent(in) :: origin_count
    type(MPI_Datatype), intent(in) :: origin_datatype
    type(*), asynchronous :: result_addr(..)
    integer(8), intent(in) :: result_count
    type(MPI_Datatype), intent(in) :: result_datatype
    integer, intent(in) :: target_rank
    integer(8), intent(in) :: target_disp
    integer(8), intent(in) :: target_count
    type(MPI_Datatype), intent(in) :: target_datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Win), intent(in) :: win
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Get_address
  subroutine MPI_Get_address_f08ts(location, address, ierror)
    import
    type(*), intent(in) :: location(..)
    integer(8) :: address
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Get_count
  subroutine MPI_Get_count_f08(status, datatype, count, ierror)
    import
    type(MPI_Status), intent(in) :: status
    type(MPI_Datatype), intent(in) :: datatype
    integer :: count
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Get_count_c_f08(status, datatype, count, ierror)
    import
    type(MPI_Status), intent(in) :: status
    type(MPI_Datatype), intent(in) :: datatype
    integer(8) :: count
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Get_elements
  subroutine MPI_Get_elements_f08(status, datatype, count, ierror)
    import
    type(MPI_Status), intent(in) :: status
    type(MPI_Datatype), intent(in) :: datatype
    integer :: count
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Get_elements_c_f08(status, datatype, count, ierror)
    import
    type(MPI_Status), intent(in) :: status
    type(MPI_Datatype), intent(in) :: datatype
    integer(8) :: count
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Get_elements_x
  subroutine MPI_Get_elements_x_f08(status, datatype, count, ierror)
    import
    type(MPI_Status), intent(in) :: status
    type(MPI_Datatype), intent(in) :: datatype
    integer(8) :: count
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Get_hw_resource_info
  subroutine MPI_Get_hw_resource_info_f08(hw_info, ierror)
    import
    type(MPI_Info) :: hw_info
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Get_library_version
  subroutine MPI_Get_library_version_f08(version, resultlen, ierror)
    import
    character(len=*) :: version
    integer :: resultlen
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Get_processor_name
  subroutine MPI_Get_processor_name_f08(name, resultlen, ierror)
    import
    character(len=*) :: name
    integer :: resultlen
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Get_version
  subroutine MPI_Get_version_f08(version, subversion, ierror)
    import
    integer :: version
    integer :: subversion
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Graph_create
  subroutine MPI_Graph_create_f08(comm_old, nnodes, index, edges, reorder, comm_graph, ierror)
    import
    type(MPI_Comm), intent(in) :: comm_old
    integer, intent(in) :: nnodes
    integer, intent(in) :: index(*)
    integer, intent(in) :: edges(*)
    logical, intent(in) :: reorder
    type(MPI_Comm) :: comm_graph
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Graph_get
  subroutine MPI_Graph_get_f08(comm, maxindex, maxedges, index, edges, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer, intent(in) :: maxindex
    integer, intent(in) :: maxedges
    integer :: index(*)
    integer :: edges(*)
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Graph_map
  subroutine MPI_Graph_map_f08(comm, nnodes, index, edges, newrank, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer, intent(in) :: nnodes
    integer, intent(in) :: index(*)
    integer, intent(in) :: edges(*)
    integer :: newrank
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Graph_neighbors
  subroutine MPI_Graph_neighbors_f08(comm, rank, maxneighbors, neighbors, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer, intent(in) :: rank
    integer, intent(in) :: maxneighbors
    integer :: neighbors(*)
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Graph_neighbors_count
  subroutine MPI_Graph_neighbors_count_f08(comm, rank, nneighbors, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer, intent(in) :: rank
    integer :: nneighbors
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Graphdims_get
  subroutine MPI_Graphdims_get_f08(comm, nnodes, nedges, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer :: nnodes
    integer :: nedges
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Grequest_complete
  subroutine MPI_Grequest_complete_f08(request, ierror)
    import
    type(MPI_Request), intent(in) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Grequest_start
  subroutine MPI_Grequest_start_f08(query_fn, free_fn, cancel_fn, extra_state, request, ierror)
    import
    procedure(MPI_Grequest_query_function) :: query_fn
    procedure(MPI_Grequest_free_function) :: free_fn
    procedure(MPI_Grequest_cancel_function) :: cancel_fn
    integer(8), intent(in) :: extra_state
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Group_compare
  subroutine MPI_Group_compare_f08(group1, group2, result, ierror)
    import
    type(MPI_Group), intent(in) :: group1
    type(MPI_Group), intent(in) :: group2
    integer :: result
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Group_difference
  subroutine MPI_Group_difference_f08(group1, group2, newgroup, ierror)
    import
    type(MPI_Group), intent(in) :: group1
    type(MPI_Group), intent(in) :: group2
    type(MPI_Group) :: newgroup
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Group_excl
  subroutine MPI_Group_excl_f08(group, n, ranks, newgroup, ierror)
    import
    type(MPI_Group), intent(in) :: group
    integer, intent(in) :: n
    integer, intent(in) :: ranks(*)
    type(MPI_Group) :: newgroup
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Group_free
  subroutine MPI_Group_free_f08(group, ierror)
    import
    type(MPI_Group) :: group
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Group_from_session_pset
  subroutine MPI_Group_from_session_pset_f08(session, pset_name, newgroup, ierror)
    import
    type(MPI_Session), intent(in) :: session
    character(len=*), intent(in) :: pset_name
    type(MPI_Group) :: newgroup
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Group_incl
  subroutine MPI_Group_incl_f08(group, n, ranks, newgroup, ierror)
    import
    type(MPI_Group), intent(in) :: group
    integer, intent(in) :: n
    integer, intent(in) :: ranks(*)
    type(MPI_Group) :: newgroup
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Group_intersection
  subroutine MPI_Group_intersection_f08(group1, group2, newgroup, ierror)
    import
    type(MPI_Group), intent(in) :: group1
    type(MPI_Group), intent(in) :: group2
    type(MPI_Group) :: newgroup
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Group_range_excl
  subroutine MPI_Group_range_excl_f08(group, n, ranges, newgroup, ierror)
    import
    type(MPI_Group), intent(in) :: group
    integer, intent(in) :: n
    integer, intent(in) :: ranges(3,*)
    type(MPI_Group) :: newgroup
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Group_range_incl
  subroutine MPI_Group_range_incl_f08(group, n, ranges, newgroup, ierror)
    import
    type(MPI_Group), intent(in) :: group
    integer, intent(in) :: n
    integer, intent(in) :: ranges(3,*)
    type(MPI_Group) :: newgroup
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Group_rank
  subroutine MPI_Group_rank_f08(group, rank, ierror)
    import
    type(MPI_Group), intent(in) :: group
    integer :: rank
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Group_size
  subroutine MPI_Group_size_f08(group, size, ierror)
    import
    type(MPI_Group), intent(in) :: group
    integer :: size
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Group_translate_ranks
  subroutine MPI_Group_translate_ranks_f08(group1, n, ranks1, group2, ranks2, ierror)
    import
    type(MPI_Group), intent(in) :: group1
    integer, intent(in) :: n
    integer, intent(in) :: ranks1(*)
    type(MPI_Group), intent(in) :: group2
    integer :: ranks2(*)
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Group_union
  subroutine MPI_Group_union_f08(group1, group2, newgroup, ierror)
    import
    type(MPI_Group), intent(in) :: group1
    type(MPI_Group), intent(in) :: group2
    type(MPI_Group) :: newgroup
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Iallgather
  subroutine MPI_Iallgather_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Iallgather_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Iallgatherv
  subroutine MPI_Iallgatherv_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcounts, displs, recvtype, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Iallgatherv_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcounts, displs, recvtype, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: recvcounts(*)
    integer(8), intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Iallreduce
  subroutine MPI_Iallreduce_f08ts(sendbuf, recvbuf, count, datatype, op, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Iallreduce_c_f08ts(sendbuf, recvbuf, count, datatype, op, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Ialltoall
  subroutine MPI_Ialltoall_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Ialltoall_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Ialltoallv
  subroutine MPI_Ialltoallv_f08ts(sendbuf, sendcounts, sdispls, sendtype, recvbuf, recvcounts, rdispls, recvtype, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcounts(*)
    integer, intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Ialltoallv_c_f08ts(sendbuf, sendcounts, sdispls, sendtype, recvbuf, recvcounts, rdispls, recvtype, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcounts(*)
    integer(8), intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: recvcounts(*)
    integer(8), intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Ialltoallw
  subroutine MPI_Ialltoallw_f08ts(sendbuf, sendcounts, sdispls, sendtypes, recvbuf, recvcounts, rdispls, recvtypes, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcounts(*)
    integer, intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtypes(*)
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtypes(*)
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Ialltoallw_c_f08ts(sendbuf, sendcounts, sdispls, sendtypes, recvbuf, recvcounts, rdispls, recvtypes, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcounts(*)
    integer(8), intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtypes(*)
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: recvcounts(*)
    integer(8), intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtypes(*)
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Ibarrier
  subroutine MPI_Ibarrier_f08(comm, request, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Ibcast
  subroutine MPI_Ibcast_f08ts(buffer, count, datatype, root, comm, request, ierror)
    import
    type(*), asynchronous :: buffer(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Ibcast_c_f08ts(buffer, count, datatype, root, comm, request, ierror)
    import
    type(*), asynchronous :: buffer(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Ibsend
  subroutine MPI_Ibsend_f08ts(buf, count, datatype, dest, tag, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Ibsend_c_f08ts(buf, count, datatype, dest, tag, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Iexscan
  subroutine MPI_Iexscan_f08ts(sendbuf, recvbuf, count, datatype, op, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Iexscan_c_f08ts(sendbuf, recvbuf, count, datatype, op, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Igather
  subroutine MPI_Igather_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, root, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Igather_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, root, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Igatherv
  subroutine MPI_Igatherv_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcounts, displs, recvtype, root, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Igatherv_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcounts, displs, recvtype, root, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: recvcounts(*)
    integer(8), intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Improbe
  subroutine MPI_Improbe_f08(source, tag, comm, flag, message, status, ierror)
    import
    integer, intent(in) :: source
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    logical :: flag
    type(MPI_Message) :: message
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Imrecv
  subroutine MPI_Imrecv_f08ts(buf, count, datatype, message, request, ierror)
    import
    type(*), asynchronous :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Message) :: message
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Imrecv_c_f08ts(buf, count, datatype, message, request, ierror)
    import
    type(*), asynchronous :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Message) :: message
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Ineighbor_allgather
  subroutine MPI_Ineighbor_allgather_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Ineighbor_allgather_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Ineighbor_allgatherv
  subroutine MPI_Ineighbor_allgatherv_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcounts, displs, recvtype, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Ineighbor_allgatherv_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcounts, displs, recvtype, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: recvcounts(*)
    integer(8), intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Ineighbor_alltoall
  subroutine MPI_Ineighbor_alltoall_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Ineighbor_alltoall_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Ineighbor_alltoallv
  subroutine MPI_Ineighbor_alltoallv_f08ts(sendbuf, sendcounts, sdispls, sendtype, recvbuf, recvcounts, rdispls, recvtype, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcounts(*)
    integer, intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Ineighbor_alltoallv_c_f08ts(sendbuf, sendcounts, sdispls, sendtype, recvbuf, recvcounts, rdispls, recvtype, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcounts(*)
    integer(8), intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: recvcounts(*)
    integer(8), intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Ineighbor_alltoallw
  subroutine MPI_Ineighbor_alltoallw_f08ts(sendbuf, sendcounts, sdispls, sendtypes, recvbuf, recvcounts, rdispls, recvtypes, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcounts(*)
    integer(8), intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtypes(*)
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcounts(*)
    integer(8), intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtypes(*)
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Ineighbor_alltoallw_c_f08ts(sendbuf, sendcounts, sdispls, sendtypes, recvbuf, recvcounts, rdispls, recvtypes, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcounts(*)
    integer(8), intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtypes(*)
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: recvcounts(*)
    integer(8), intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtypes(*)
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Info_create
  subroutine MPI_Info_create_f08(info, ierror)
    import
    type(MPI_Info) :: info
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Info_create_env
  subroutine MPI_Info_create_env_f08(info, ierror)
    import
    type(MPI_Info) :: info
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Info_delete
  subroutine MPI_Info_delete_f08(info, key, ierror)
    import
    type(MPI_Info), intent(in) :: info
    character(len=*), intent(in) :: key
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Info_dup
  subroutine MPI_Info_dup_f08(info, newinfo, ierror)
    import
    type(MPI_Info), intent(in) :: info
    type(MPI_Info) :: newinfo
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Info_free
  subroutine MPI_Info_free_f08(info, ierror)
    import
    type(MPI_Info) :: info
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Info_get
  subroutine MPI_Info_get_f08(info, key, valuelen, value, flag, ierror)
    import
    type(MPI_Info), intent(in) :: info
    character(len=*), intent(in) :: key
    integer, intent(in) :: valuelen
    character(len=*) :: value
    logical :: flag
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Info_get_nkeys
  subroutine MPI_Info_get_nkeys_f08(info, nkeys, ierror)
    import
    type(MPI_Info), intent(in) :: info
    integer :: nkeys
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Info_get_nthkey
  subroutine MPI_Info_get_nthkey_f08(info, n, key, ierror)
    import
    type(MPI_Info), intent(in) :: info
    integer, intent(in) :: n
    character(len=*) :: key
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Info_get_string
  subroutine MPI_Info_get_string_f08(info, key, buflen, value, flag, ierror)
    import
    type(MPI_Info), intent(in) :: info
    character(len=*), intent(in) :: key
    integer :: buflen
    character(len=*) :: value
    logical :: flag
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Info_get_valuelen
  subroutine MPI_Info_get_valuelen_f08(info, key, valuelen, flag, ierror)
    import
    type(MPI_Info), intent(in) :: info
    character(len=*), intent(in) :: key
    integer :: valuelen
    logical :: flag
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Info_set
  subroutine MPI_Info_set_f08(info, key, value, ierror)
    import
    type(MPI_Info), intent(in) :: info
    character(len=*), intent(in) :: key
    character(len=*), intent(in) :: value
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Init
  subroutine MPI_Init_f08(ierror)
    import
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Init_thread
  subroutine MPI_Init_thread_f08(required, provided, ierror)
    import
    integer, intent(in) :: required
    integer :: provided
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Initialized
  subroutine MPI_Initialized_f08(flag, ierror)
    import
    logical :: flag
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Intercomm_create
  subroutine MPI_Intercomm_create_f08(local_comm, local_leader, peer_comm, remote_leader, tag, newintercomm, ierror)
    import
    type(MPI_Comm), intent(in) :: local_comm
    integer, intent(in) :: local_leader
    type(MPI_Comm), intent(in) :: peer_comm
    integer, intent(in) :: remote_leader
    integer, intent(in) :: tag
    type(MPI_Comm) :: newintercomm
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Intercomm_create_from_groups
  subroutine MPI_Intercomm_create_from_groups_f08(local_group, local_leader, remote_group, remote_leader, stringtag, info, errhandler, newintercomm, ierror)
    import
    type(MPI_Group), intent(in) :: local_group
    integer, intent(in) :: local_leader
    type(MPI_Group), intent(in) :: remote_group
    integer, intent(in) :: remote_leader
    character(len=*), intent(in) :: stringtag
    type(MPI_Info), intent(in) :: info
    type(MPI_Errhandler), intent(in) :: errhandler
    type(MPI_Comm) :: newintercomm
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Intercomm_merge
  subroutine MPI_Intercomm_merge_f08(intercomm, high, newintracomm, ierror)
    import
    type(MPI_Comm), intent(in) :: intercomm
    logical, intent(in) :: high
    type(MPI_Comm) :: newintracomm
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Iprobe
  subroutine MPI_Iprobe_f08(source, tag, comm, flag, status, ierror)
    import
    integer, intent(in) :: source
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    logical :: flag
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Irecv
  subroutine MPI_Irecv_f08ts(buf, count, datatype, source, tag, comm, request, ierror)
    import
    type(*), asynchronous :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: source
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Irecv_c_f08ts(buf, count, datatype, source, tag, comm, request, ierror)
    import
    type(*), asynchronous :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: source
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Ireduce
  subroutine MPI_Ireduce_f08ts(sendbuf, recvbuf, count, datatype, op, root, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Ireduce_c_f08ts(sendbuf, recvbuf, count, datatype, op, root, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Ireduce_scatter
  subroutine MPI_Ireduce_scatter_f08ts(sendbuf, recvbuf, recvcounts, datatype, op, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcounts(*)
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Ireduce_scatter_c_f08ts(sendbuf, recvbuf, recvcounts, datatype, op, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: recvcounts(*)
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Ireduce_scatter_block
  subroutine MPI_Ireduce_scatter_block_f08ts(sendbuf, recvbuf, recvcount, datatype, op, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Ireduce_scatter_block_c_f08ts(sendbuf, recvbuf, recvcount, datatype, op, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Irsend
  subroutine MPI_Irsend_f08ts(buf, count, datatype, dest, tag, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Irsend_c_f08ts(buf, count, datatype, dest, tag, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Is_thread_main
  subroutine MPI_Is_thread_main_f08(flag, ierror)
    import
    logical :: flag
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Iscan
  subroutine MPI_Iscan_f08ts(sendbuf, recvbuf, count, datatype, op, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Iscan_c_f08ts(sendbuf, recvbuf, count, datatype, op, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Iscatter
  subroutine MPI_Iscatter_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, root, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Iscatter_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, root, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Iscatterv
  subroutine MPI_Iscatterv_f08ts(sendbuf, sendcounts, displs, sendtype, recvbuf, recvcount, recvtype, root, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcounts(*)
    integer, intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Iscatterv_c_f08ts(sendbuf, sendcounts, displs, sendtype, recvbuf, recvcount, recvtype, root, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcounts(*)
    integer(8), intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Isend
  subroutine MPI_Isend_f08ts(buf, count, datatype, dest, tag, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Isend_c_f08ts(buf, count, datatype, dest, tag, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Isendrecv
  subroutine MPI_Isendrecv_f08ts(sendbuf, sendcount, sendtype, dest, sendtag, recvbuf, recvcount, recvtype, source, recvtag, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    integer, intent(in) :: dest
    integer, intent(in) :: sendtag
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: source
    integer, intent(in) :: recvtag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Isendrecv_c_f08ts(sendbuf, sendcount, sendtype, dest, sendtag, recvbuf, recvcount, recvtype, source, recvtag, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    integer, intent(in) :: dest
    integer, intent(in) :: sendtag
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: source
    integer, intent(in) :: recvtag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Isendrecv_replace
  subroutine MPI_Isendrecv_replace_f08ts(buf, count, datatype, dest, sendtag, source, recvtag, comm, request, ierror)
    import
    type(*), asynchronous :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: sendtag
    integer, intent(in) :: source
    integer, intent(in) :: recvtag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Isendrecv_replace_c_f08ts(buf, count, datatype, dest, sendtag, source, recvtag, comm, request, ierror)
    import
    type(*), asynchronous :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: sendtag
    integer, intent(in) :: source
    integer, intent(in) :: recvtag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Issend
  subroutine MPI_Issend_f08ts(buf, count, datatype, dest, tag, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Issend_c_f08ts(buf, count, datatype, dest, tag, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Lookup_name
  subroutine MPI_Lookup_name_f08(service_name, info, port_name, ierror)
    import
    character(len=*), intent(in) :: service_name
    type(MPI_Info), intent(in) :: info
    character(len=*) :: port_name
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Mprobe
  subroutine MPI_Mprobe_f08(source, tag, comm, message, status, ierror)
    import
    integer, intent(in) :: source
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Message) :: message
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Mrecv
  subroutine MPI_Mrecv_f08ts(buf, count, datatype, message, status, ierror)
    import
    type(*) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Message) :: message
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Mrecv_c_f08ts(buf, count, datatype, message, status, ierror)
    import
    type(*) :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Message) :: message
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Neighbor_allgather
  subroutine MPI_Neighbor_allgather_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*) :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Neighbor_allgather_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*) :: recvbuf(..)
    integer(8), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Neighbor_allgather_init
  subroutine MPI_Neighbor_allgather_init_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Neighbor_allgather_init_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Neighbor_allgatherv
  subroutine MPI_Neighbor_allgatherv_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcounts, displs, recvtype, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*) :: recvbuf(..)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Neighbor_allgatherv_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcounts, displs, recvtype, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*) :: recvbuf(..)
    integer(8), intent(in) :: recvcounts(*)
    integer(8), intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Neighbor_allgatherv_init
  subroutine MPI_Neighbor_allgatherv_init_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcounts, displs, recvtype, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Neighbor_allgatherv_init_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcounts, displs, recvtype, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: recvcounts(*)
    integer(8), intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Neighbor_alltoall
  subroutine MPI_Neighbor_alltoall_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*) :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Neighbor_alltoall_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*) :: recvbuf(..)
    integer(8), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Neighbor_alltoall_init
  subroutine MPI_Neighbor_alltoall_init_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Neighbor_alltoall_init_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Neighbor_alltoallv
  subroutine MPI_Neighbor_alltoallv_f08ts(sendbuf, sendcounts, sdispls, sendtype, recvbuf, recvcounts, rdispls, recvtype, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcounts(*)
    integer, intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtype
    type(*) :: recvbuf(..)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Neighbor_alltoallv_c_f08ts(sendbuf, sendcounts, sdispls, sendtype, recvbuf, recvcounts, rdispls, recvtype, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcounts(*)
    integer(8), intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtype
    type(*) :: recvbuf(..)
    integer(8), intent(in) :: recvcounts(*)
    integer(8), intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Neighbor_alltoallv_init
  subroutine MPI_Neighbor_alltoallv_init_f08ts(sendbuf, sendcounts, sdispls, sendtype, recvbuf, recvcounts, rdispls, recvtype, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcounts(*)
    integer, intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Neighbor_alltoallv_init_c_f08ts(sendbuf, sendcounts, sdispls, sendtype, recvbuf, recvcounts, rdispls, recvtype, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcounts(*)
    integer(8), intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: recvcounts(*)
    integer(8), intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Neighbor_alltoallw
  subroutine MPI_Neighbor_alltoallw_f08ts(sendbuf, sendcounts, sdispls, sendtypes, recvbuf, recvcounts, rdispls, recvtypes, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcounts(*)
    integer(8), intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtypes(*)
    type(*) :: recvbuf(..)
    integer, intent(in) :: recvcounts(*)
    integer(8), intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtypes(*)
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Neighbor_alltoallw_c_f08ts(sendbuf, sendcounts, sdispls, sendtypes, recvbuf, recvcounts, rdispls, recvtypes, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcounts(*)
    integer(8), intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtypes(*)
    type(*) :: recvbuf(..)
    integer(8), intent(in) :: recvcounts(*)
    integer(8), intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtypes(*)
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Neighbor_alltoallw_init
  subroutine MPI_Neighbor_alltoallw_init_f08ts(sendbuf, sendcounts, sdispls, sendtypes, recvbuf, recvcounts, rdispls, recvtypes, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcounts(*)
    integer(8), intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtypes(*)
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcounts(*)
    integer(8), intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtypes(*)
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Neighbor_alltoallw_init_c_f08ts(sendbuf, sendcounts, sdispls, sendtypes, recvbuf, recvcounts, rdispls, recvtypes, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcounts(*)
    integer(8), intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtypes(*)
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: recvcounts(*)
    integer(8), intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtypes(*)
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Op_commutative
  subroutine MPI_Op_commutative_f08(op, commute, ierror)
    import
    type(MPI_Op), intent(in) :: op
    logical :: commute
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Op_create
  subroutine MPI_Op_create_f08(user_fn, commute, op, ierror)
    import
    procedure(MPI_User_function) :: user_fn
    logical, intent(in) :: commute
    type(MPI_Op) :: op
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Op_create_c
  subroutine MPI_Op_create_c_f08(user_fn, commute, op, ierror)
    import
    procedure(MPI_User_function_c) :: user_fn
    logical, intent(in) :: commute
    type(MPI_Op) :: op
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Op_free
  subroutine MPI_Op_free_f08(op, ierror)
    import
    type(MPI_Op) :: op
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Open_port
  subroutine MPI_Open_port_f08(info, port_name, ierror)
    import
    type(MPI_Info), intent(in) :: info
    character(len=*) :: port_name
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Pack
  subroutine MPI_Pack_f08ts(inbuf, incount, datatype, outbuf, outsize, position, comm, ierror)
    import
    type(*), intent(in) :: inbuf(..)
    integer, intent(in) :: incount
    type(MPI_Datatype), intent(in) :: datatype
    type(*) :: outbuf(..)
    integer, intent(in) :: outsize
    integer :: position
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Pack_c_f08ts(inbuf, incount, datatype, outbuf, outsize, position, comm, ierror)
    import
    type(*), intent(in) :: inbuf(..)
    integer(8), intent(in) :: incount
    type(MPI_Datatype), intent(in) :: datatype
    type(*) :: outbuf(..)
    integer(8), intent(in) :: outsize
    integer(8) :: position
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Pack_external
  subroutine MPI_Pack_external_f08ts(datarep, inbuf, incount, datatype, outbuf, outsize, position, ierror)
    import
    character(len=*), intent(in) :: datarep
    type(*), intent(in) :: inbuf(..)
    integer, intent(in) :: incount
    type(MPI_Datatype), intent(in) :: datatype
    type(*) :: outbuf(..)
    integer(8), intent(in) :: outsize
    integer(8) :: position
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Pack_external_c_f08ts(datarep, inbuf, incount, datatype, outbuf, outsize, position, ierror)
    import
    character(len=*), intent(in) :: datarep
    type(*), intent(in) :: inbuf(..)
    integer(8), intent(in) :: incount
    type(MPI_Datatype), intent(in) :: datatype
    type(*) :: outbuf(..)
    integer(8), intent(in) :: outsize
    integer(8) :: position
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Pack_external_size
  subroutine MPI_Pack_external_size_f08(datarep, incount, datatype, size, ierror)
    import
    character(len=*), intent(in) :: datarep
    integer, intent(in) :: incount
    type(MPI_Datatype), intent(in) :: datatype
    integer(8) :: size
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Pack_external_size_c_f08(datarep, incount, datatype, size, ierror)
    import
    character(len=*), intent(in) :: datarep
    integer(8), intent(in) :: incount
    type(MPI_Datatype), intent(in) :: datatype
    integer(8) :: size
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Pack_size
  subroutine MPI_Pack_size_f08(incount, datatype, comm, size, ierror)
    import
    integer, intent(in) :: incount
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Comm), intent(in) :: comm
    integer :: size
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Pack_size_c_f08(incount, datatype, comm, size, ierror)
    import
    integer(8), intent(in) :: incount
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Comm), intent(in) :: comm
    integer(8) :: size
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Parrived
  subroutine MPI_Parrived_f08(request, partition, flag, ierror)
    import
    type(MPI_Request), intent(in) :: request
    integer, intent(in) :: partition
    logical :: flag
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Pcontrol
  subroutine MPI_Pcontrol_f08(level)
    import
    integer, intent(in) :: level
  end subroutine
end interface
interface MPI_Pready
  subroutine MPI_Pready_f08(partition, request, ierror)
    import
    integer, intent(in) :: partition
    type(MPI_Request), intent(in) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Pready_list
  subroutine MPI_Pready_list_f08(length, array_of_partitions, request, ierror)
    import
    integer, intent(in) :: length
    integer, intent(in) :: array_of_partitions(*)
    type(MPI_Request), intent(in) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Pready_range
  subroutine MPI_Pready_range_f08(partition_low, partition_high, request, ierror)
    import
    integer, intent(in) :: partition_low
    integer, intent(in) :: partition_high
    type(MPI_Request), intent(in) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Precv_init
  subroutine MPI_Precv_init_f08ts(buf, partitions, count, datatype, source, tag, comm, info, request, ierror)
    import
    type(*), asynchronous :: buf(..)
    integer, intent(in) :: partitions
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: source
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Probe
  subroutine MPI_Probe_f08(source, tag, comm, status, ierror)
    import
    integer, intent(in) :: source
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Psend_init
  subroutine MPI_Psend_init_f08ts(buf, partitions, count, datatype, dest, tag, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: buf(..)
    integer, intent(in) :: partitions
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Publish_name
  subroutine MPI_Publish_name_f08(service_name, info, port_name, ierror)
    import
    character(len=*), intent(in) :: service_name
    type(MPI_Info), intent(in) :: info
    character(len=*), intent(in) :: port_name
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Put
  subroutine MPI_Put_f08ts(origin_addr, origin_count, origin_datatype, target_rank, target_disp, target_count, target_datatype, win, ierror)
    import
    type(*), asynchronous, intent(in) :: origin_addr(..)
    integer, intent(in) :: origin_count
    type(MPI_Datatype), intent(in) :: origin_datatype
    integer, intent(in) :: target_rank
    integer(8), intent(in) :: target_disp
    integer, intent(in) :: target_count
    type(MPI_Datatype), intent(in) :: target_datatype
    type(MPI_Win), intent(in) :: win
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Put_c_f08ts(origin_addr, origin_count, origin_datatype, target_rank, target_disp, target_count, target_datatype, win, ierror)
    import
    type(*), asynchronous, intent(in) :: origin_addr(..)
    integer(8), intent(in) :: origin_count
    type(MPI_Datatype), intent(in) :: origin_datatype
    integer, intent(in) :: target_rank
    integer(8), intent(in) :: target_disp
    integer(8), intent(in) :: target_count
    type(MPI_Datatype), intent(in) :: target_datatype
    type(MPI_Win), intent(in) :: win
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Query_thread
  subroutine MPI_Query_thread_f08(provided, ierror)
    import
    integer :: provided
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Raccumulate
  subroutine MPI_Raccumulate_f08ts(origin_addr, origin_count, origin_datatype, target_rank, target_disp, target_count, target_datatype, op, win, request, ierror)
    import
    type(*), asynchronous, intent(in) :: origin_addr(..)
    integer, intent(in) :: origin_count
    type(MPI_Datatype), intent(in) :: origin_datatype
    integer, intent(in) :: target_rank
    integer(8), intent(in) :: target_disp
    integer, intent(in) :: target_count
    type(MPI_Datatype), intent(in) :: target_datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Win), intent(in) :: win
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Raccumulate_c_f08ts(origin_addr, origin_count, origin_datatype, target_rank, target_disp, target_count, target_datatype, op, win, request, ierror)
    import
    type(*), asynchronous, intent(in) :: origin_addr(..)
    integer(8), intent(in) :: origin_count
    type(MPI_Datatype), intent(in) :: origin_datatype
    integer, intent(in) :: target_rank
    integer(8), intent(in) :: target_disp
    integer(8), intent(in) :: target_count
    type(MPI_Datatype), intent(in) :: target_datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Win), intent(in) :: win
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Recv
  subroutine MPI_Recv_f08ts(buf, count, datatype, source, tag, comm, status, ierror)
    import
    type(*) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: source
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Recv_c_f08ts(buf, count, datatype, source, tag, comm, status, ierror)
    import
    type(*) :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: source
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Recv_init
  subroutine MPI_Recv_init_f08ts(buf, count, datatype, source, tag, comm, request, ierror)
    import
    type(*), asynchronous :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: source
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Recv_init_c_f08ts(buf, count, datatype, source, tag, comm, request, ierror)
    import
    type(*), asynchronous :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: source
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Reduce
  subroutine MPI_Reduce_f08ts(sendbuf, recvbuf, count, datatype, op, root, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    type(*) :: recvbuf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Reduce_c_f08ts(sendbuf, recvbuf, count, datatype, op, root, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    type(*) :: recvbuf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Reduce_init
  subroutine MPI_Reduce_init_f08ts(sendbuf, recvbuf, count, datatype, op, root, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Reduce_init_c_f08ts(sendbuf, recvbuf, count, datatype, op, root, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Reduce_local
  subroutine MPI_Reduce_local_f08ts(inbuf, inoutbuf, count, datatype, op, ierror)
    import
    type(*), intent(in) :: inbuf(..)
    type(*) :: inoutbuf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Reduce_local_c_f08ts(inbuf, inoutbuf, count, datatype, op, ierror)
    import
    type(*), intent(in) :: inbuf(..)
    type(*) :: inoutbuf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Reduce_scatter
  subroutine MPI_Reduce_scatter_f08ts(sendbuf, recvbuf, recvcounts, datatype, op, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    type(*) :: recvbuf(..)
    integer, intent(in) :: recvcounts(*)
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Reduce_scatter_c_f08ts(sendbuf, recvbuf, recvcounts, datatype, op, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    type(*) :: recvbuf(..)
    integer(8), intent(in) :: recvcounts(*)
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Reduce_scatter_block
  subroutine MPI_Reduce_scatter_block_f08ts(sendbuf, recvbuf, recvcount, datatype, op, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    type(*) :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Reduce_scatter_block_c_f08ts(sendbuf, recvbuf, recvcount, datatype, op, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    type(*) :: recvbuf(..)
    integer(8), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Reduce_scatter_block_init
  subroutine MPI_Reduce_scatter_block_init_f08ts(sendbuf, recvbuf, recvcount, datatype, op, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Reduce_scatter_block_init_c_f08ts(sendbuf, recvbuf, recvcount, datatype, op, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Reduce_scatter_init
  subroutine MPI_Reduce_scatter_init_f08ts(sendbuf, recvbuf, recvcounts, datatype, op, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcounts(*)
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Reduce_scatter_init_c_f08ts(sendbuf, recvbuf, recvcounts, datatype, op, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: recvcounts(*)
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Register_datarep
  subroutine MPI_Register_datarep_f08(datarep, read_conversion_fn, write_conversion_fn, dtype_file_extent_fn, extra_state, ierror)
    import
    character(len=*), intent(in) :: datarep
    procedure(MPI_Datarep_conversion_function) :: read_conversion_fn
    procedure(MPI_Datarep_conversion_function) :: write_conversion_fn
    procedure(MPI_Datarep_extent_function) :: dtype_file_extent_fn
    integer(8), intent(in) :: extra_state
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Register_datarep_c
  subroutine MPI_Register_datarep_c_f08(datarep, read_conversion_fn, write_conversion_fn, dtype_file_extent_fn, extra_state, ierror)
    import
    character(len=*), intent(in) :: datarep
    procedure(MPI_Datarep_conversion_function_c) :: read_conversion_fn
    procedure(MPI_Datarep_conversion_function_c) :: write_conversion_fn
    procedure(MPI_Datarep_extent_function) :: dtype_file_extent_fn
    integer(8), intent(in) :: extra_state
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Remove_error_class
  subroutine MPI_Remove_error_class_f08(errorclass, ierror)
    import
    integer, intent(in) :: errorclass
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Remove_error_code
  subroutine MPI_Remove_error_code_f08(errorcode, ierror)
    import
    integer, intent(in) :: errorcode
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Remove_error_string
  subroutine MPI_Remove_error_string_f08(errorcode, ierror)
    import
    integer, intent(in) :: errorcode
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Request_free
  subroutine MPI_Request_free_f08(request, ierror)
    import
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Request_get_status
  subroutine MPI_Request_get_status_f08(request, flag, status, ierror)
    import
    type(MPI_Request), intent(in) :: request
    logical :: flag
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Request_get_status_all
  subroutine MPI_Request_get_status_all_f08(count, array_of_requests, flag, array_of_statuses, ierror)
    import
    integer, intent(in) :: count
    type(MPI_Request), intent(in) :: array_of_requests(*)
    logical :: flag
    type(MPI_Status) :: array_of_statuses(*)
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Request_get_status_any
  subroutine MPI_Request_get_status_any_f08(count, array_of_requests, index, flag, status, ierror)
    import
    integer, intent(in) :: count
    type(MPI_Request), intent(in) :: array_of_requests(*)
    integer :: index
    logical :: flag
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Request_get_status_some
  subroutine MPI_Request_get_status_some_f08(incount, array_of_requests, outcount, array_of_indices, array_of_statuses, ierror)
    import
    integer, intent(in) :: incount
    type(MPI_Request), intent(in) :: array_of_requests(*)
    integer :: outcount
    integer :: array_of_indices(*)
    type(MPI_Status) :: array_of_statuses(*)
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Rget
  subroutine MPI_Rget_f08ts(origin_addr, origin_count, origin_datatype, target_rank, target_disp, target_count, target_datatype, win, request, ierror)
    import
    type(*), asynchronous :: origin_addr(..)
    integer, intent(in) :: origin_count
    type(MPI_Datatype), intent(in) :: origin_datatype
    integer, intent(in) :: target_rank
    integer(8), intent(in) :: target_disp
    integer, intent(in) :: target_count
    type(MPI_Datatype), intent(in) :: target_datatype
    type(MPI_Win), intent(in) :: win
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Rget_c_f08ts(origin_addr, origin_count, origin_datatype, target_rank, target_disp, target_count, target_datatype, win, request, ierror)
    import
    type(*), asynchronous :: origin_addr(..)
    integer(8), intent(in) :: origin_count
    type(MPI_Datatype), intent(in) :: origin_datatype
    integer, intent(in) :: target_rank
    integer(8), intent(in) :: target_disp
    integer(8), intent(in) :: target_count
    type(MPI_Datatype), intent(in) :: target_datatype
    type(MPI_Win), intent(in) :: win
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Rget_accumulate
  subroutine MPI_Rget_accumulate_f08ts(origin_addr, origin_count, origin_datatype, result_addr, result_count, result_datatype, target_rank, target_disp, target_count, target_datatype, op, win, request, ierror)
    import
    type(*), asynchronous, intent(in) :: origin_addr(..)
    integer, intent(in) :: origin_count
    type(MPI_Datatype), intent(in) :: origin_datatype
    type(*), asynchronous :: result_addr(..)
    integer, intent(in) :: result_count
    type(MPI_Datatype), intent(in) :: result_datatype
    integer, intent(in) :: target_rank
    integer(8), intent(in) :: target_disp
    integer, intent(in) :: target_count
    type(MPI_Datatype), intent(in) :: target_datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Win), intent(in) :: win
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Rget_accumulate_c_f08ts(origin_addr, origin_count, origin_datatype, result_addr, result_count, result_datatype, target_rank, target_disp, target_count, target_datatype, op, win, request, ierror)
    import
    type(*), asynchronous, intent(in) :: origin_addr(..)
    integer(8), intent(in) :: origin_count
    type(MPI_Datatype), intent(in) :: origin_datatype
    type(*), asynchronous :: result_addr(..)
    integer(8), intent(in) :: result_count
    type(MPI_Datatype), intent(in) :: result_datatype
    integer, intent(in) :: target_rank
    integer(8), intent(in) :: target_disp
    integer(8), intent(in) :: target_count
    type(MPI_Datatype), intent(in) :: target_datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Win), intent(in) :: win
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Rput
  subroutine MPI_Rput_f08ts(origin_addr, origin_count, origin_datatype, target_rank, target_disp, target_count, target_datatype, win, request, ierror)
    import
    type(*), asynchronous, intent(in) :: origin_addr(..)
    integer, intent(in) :: origin_count
    type(MPI_Datatype), intent(in) :: origin_datatype
    integer, intent(in) :: target_rank
    integer(8), intent(in) :: target_disp
    integer, intent(in) :: target_count
    type(MPI_Datatype), intent(in) :: target_datatype
    type(MPI_Win), intent(in) :: win
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Rput_c_f08ts(origin_addr, origin_count, origin_datatype, target_rank, target_disp, target_count, target_datatype, win, request, ierror)
    import
    type(*), asynchronous, intent(in) :: origin_addr(..)
    integer(8), intent(in) :: origin_count
    type(MPI_Datatype), intent(in) :: origin_datatype
    integer, intent(in) :: target_rank
    integer(8), intent(in) :: target_disp
    integer(8), intent(in) :: target_count
    type(MPI_Datatype), intent(in) :: target_datatype
    type(MPI_Win), intent(in) :: win
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Rsend
  subroutine MPI_Rsend_f08ts(buf, count, datatype, dest, tag, comm, ierror)
    import
    type(*), intent(in) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Rsend_c_f08ts(buf, count, datatype, dest, tag, comm, ierror)
    import
    type(*), intent(in) :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Rsend_init
  subroutine MPI_Rsend_init_f08ts(buf, count, datatype, dest, tag, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Rsend_init_c_f08ts(buf, count, datatype, dest, tag, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Scan
  subroutine MPI_Scan_f08ts(sendbuf, recvbuf, count, datatype, op, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    type(*) :: recvbuf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Scan_c_f08ts(sendbuf, recvbuf, count, datatype, op, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    type(*) :: recvbuf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Scan_init
  subroutine MPI_Scan_init_f08ts(sendbuf, recvbuf, count, datatype, op, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Scan_init_c_f08ts(sendbuf, recvbuf, count, datatype, op, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Scatter
  subroutine MPI_Scatter_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, root, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*) :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Scatter_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, root, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*) :: recvbuf(..)
    integer(8), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Scatter_init
  subroutine MPI_Scatter_init_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, root, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Scatter_init_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, root, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Scatterv
  subroutine MPI_Scatterv_f08ts(sendbuf, sendcounts, displs, sendtype, recvbuf, recvcount, recvtype, root, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcounts(*)
    integer, intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: sendtype
    type(*) :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Scatterv_c_f08ts(sendbuf, sendcounts, displs, sendtype, recvbuf, recvcount, recvtype, root, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcounts(*)
    integer(8), intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: sendtype
    type(*) :: recvbuf(..)
    integer(8), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Scatterv_init
  subroutine MPI_Scatterv_init_f08ts(sendbuf, sendcounts, displs, sendtype, recvbuf, recvcount, recvtype, root, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcounts(*)
    integer, intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Scatterv_init_c_f08ts(sendbuf, sendcounts, displs, sendtype, recvbuf, recvcount, recvtype, root, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcounts(*)
    integer(8), intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Send
  subroutine MPI_Send_f08ts(buf, count, datatype, dest, tag, comm, ierror)
    import
    type(*), intent(in) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Send_c_f08ts(buf, count, datatype, dest, tag, comm, ierror)
    import
    type(*), intent(in) :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Send_init
  subroutine MPI_Send_init_f08ts(buf, count, datatype, dest, tag, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Send_init_c_f08ts(buf, count, datatype, dest, tag, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Sendrecv
  subroutine MPI_Sendrecv_f08ts(sendbuf, sendcount, sendtype, dest, sendtag, recvbuf, recvcount, recvtype, source, recvtag, comm, status, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    integer, intent(in) :: dest
    integer, intent(in) :: sendtag
    type(*) :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: source
    integer, intent(in) :: recvtag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Sendrecv_c_f08ts(sendbuf, sendcount, sendtype, dest, sendtag, recvbuf, recvcount, recvtype, source, recvtag, comm, status, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    integer, intent(in) :: dest
    integer, intent(in) :: sendtag
    type(*) :: recvbuf(..)
    integer(8), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: source
    integer, intent(in) :: recvtag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Sendrecv_replace
  subroutine MPI_Sendrecv_replace_f08ts(buf, count, datatype, dest, sendtag, source, recvtag, comm, status, ierror)
    import
    type(*) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: sendtag
    integer, intent(in) :: source
    integer, intent(in) :: recvtag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Sendrecv_replace_c_f08ts(buf, count, datatype, dest, sendtag, source, recvtag, comm, status, ierror)
    import
    type(*) :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: sendtag
    integer, intent(in) :: source
    integer, intent(in) :: recvtag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Session_attach_buffer
  subroutine MPI_Session_attach_buffer_f08ts(session, buffer, size, ierror)
    import
    type(MPI_Session), intent(in) :: session
    type(*), asynchronous :: buffer(..)
    integer, intent(in) :: size
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Session_attach_buffer_c_f08ts(session, buffer, size, ierror)
    import
    type(MPI_Session), intent(in) :: session
    type(*), asynchronous :: buffer(..)
    integer(8), intent(in) :: size
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Session_call_errhandler
  subroutine MPI_Session_call_errhandler_f08(session, errorcode, ierror)
    import
    type(MPI_Session), intent(in) :: session
    integer, intent(in) :: errorcode
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Session_create_errhandler
  subroutine MPI_Session_create_errhandler_f08(session_errhandler_fn, errhandler, ierror)
    import
    procedure(MPI_Session_errhandler_function) :: session_errhandler_fn
    type(MPI_Errhandler) :: errhandler
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Session_detach_buffer
  subroutine MPI_Session_detach_buffer_f08(session, buffer_addr, size, ierror)
    import
    type(MPI_Session), intent(in) :: session
    type(c_ptr) :: buffer_addr
    integer :: size
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Session_detach_buffer_c_f08(session, buffer_addr, size, ierror)
    import
    type(MPI_Session), intent(in) :: session
    type(c_ptr) :: buffer_addr
    integer(8) :: size
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Session_finalize
  subroutine MPI_Session_finalize_f08(session, ierror)
    import
    type(MPI_Session) :: session
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Session_flush_buffer
  subroutine MPI_Session_flush_buffer_f08(session, ierror)
    import
    type(MPI_Session), intent(in) :: session
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Session_get_errhandler
  subroutine MPI_Session_get_errhandler_f08(session, errhandler, ierror)
    import
    type(MPI_Session), intent(in) :: session
    type(MPI_Errhandler) :: errhandler
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Session_get_info
  subroutine MPI_Session_get_info_f08(session, info_used, ierror)
    import
    type(MPI_Session), intent(in) :: session
    type(MPI_Info) :: info_used
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Session_get_nth_pset
  subroutine MPI_Session_get_nth_pset_f08(session, info, n, pset_len, pset_name, ierror)
    import
    type(MPI_Session), intent(in) :: session
    type(MPI_Info), intent(in) :: info
    integer, intent(in) :: n
    integer :: pset_len
    character(len=*) :: pset_name
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Session_get_num_psets
  subroutine MPI_Session_get_num_psets_f08(session, info, npset_names, ierror)
    import
    type(MPI_Session), intent(in) :: session
    type(MPI_Info), intent(in) :: info
    integer :: npset_names
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Session_get_pset_info
  subroutine MPI_Session_get_pset_info_f08(session, pset_name, info, ierror)
    import
    type(MPI_Session), intent(in) :: session
    character(len=*), intent(in) :: pset_name
    type(MPI_Info) :: info
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Session_iflush_buffer
  subroutine MPI_Session_iflush_buffer_f08(session, request, ierror)
    import
    type(MPI_Session), intent(in) :: session
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Session_init
  subroutine MPI_Session_init_f08(info, errhandler, session, ierror)
    import
    type(MPI_Info), intent(in) :: info
    type(MPI_Errhandler), intent(in) :: errhandler
    type(MPI_Session) :: session
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Session_set_errhandler
  subroutine MPI_Session_set_errhandler_f08(session, errhandler, ierror)
    import
    type(MPI_Session), intent(in) :: session
    type(MPI_Errhandler), intent(in) :: errhandler
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Ssend
  subroutine MPI_Ssend_f08ts(buf, count, datatype, dest, tag, comm, ierror)
    import
    type(*), intent(in) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Ssend_c_f08ts(buf, count, datatype, dest, tag, comm, ierror)
    import
    type(*), intent(in) :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Ssend_init
  subroutine MPI_Ssend_init_f08ts(buf, count, datatype, dest, tag, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Ssend_init_c_f08ts(buf, count, datatype, dest, tag, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Start
  subroutine MPI_Start_f08(request, ierror)
    import
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Startall
  subroutine MPI_Startall_f08(count, array_of_requests, ierror)
    import
    integer, intent(in) :: count
    type(MPI_Request) :: array_of_requests(*)
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Status_get_error
  subroutine MPI_Status_get_error_f08(status, error, ierror)
    import
    type(MPI_Status), intent(in) :: status
    integer :: error
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Status_get_source
  subroutine MPI_Status_get_source_f08(status, source, ierror)
    import
    type(MPI_Status), intent(in) :: status
    integer :: source
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Status_get_tag
  subroutine MPI_Status_get_tag_f08(status, tag, ierror)
    import
    type(MPI_Status), intent(in) :: status
    integer :: tag
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Status_set_cancelled
  subroutine MPI_Status_set_cancelled_f08(status, flag, ierror)
    import
    type(MPI_Status) :: status
    logical, intent(in) :: flag
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Status_set_elements
  subroutine MPI_Status_set_elements_f08(status, datatype, count, ierror)
    import
    type(MPI_Status) :: status
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: count
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Status_set_elements_c_f08(status, datatype, count, ierror)
    import
    type(MPI_Status) :: status
    type(MPI_Datatype), intent(in) :: datatype
    integer(8), intent(in) :: count
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Status_set_elements_x
  subroutine MPI_Status_set_elements_x_f08(status, datatype, count, ierror)
    import
    type(MPI_Status) :: status
    type(MPI_Datatype), intent(in) :: datatype
    integer(8), intent(in) :: count
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Status_set_error
  subroutine MPI_Status_set_error_f08(status, error, ierror)
    import
    type(MPI_Status) :: status
    integer, intent(in) :: error
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Status_set_source
  subroutine MPI_Status_set_source_f08(status, source, ierror)
    import
    type(MPI_Status) :: status
    integer, intent(in) :: source
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Status_set_tag
  subroutine MPI_Status_set_tag_f08(status, tag, ierror)
    import
    type(MPI_Status) :: status
    integer, intent(in) :: tag
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Test
  subroutine MPI_Test_f08(request, flag, status, ierror)
    import
    type(MPI_Request) :: request
    logical :: flag
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Test_cancelled
  subroutine MPI_Test_cancelled_f08(status, flag, ierror)
    import
    type(MPI_Status), intent(in) :: status
    logical :: flag
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Testall
  subroutine MPI_Testall_f08(count, array_of_requests, flag, array_of_statuses, ierror)
    import
    integer, intent(in) :: count
    type(MPI_Request) :: array_of_requests(*)
    logical :: flag
    type(MPI_Status) :: array_of_statuses(*)
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Testany
  subroutine MPI_Testany_f08(count, array_of_requests, index, flag, status, ierror)
    import
    integer, intent(in) :: count
    type(MPI_Request) :: array_of_requests(*)
    integer :: index
    logical :: flag
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Testsome
  subroutine MPI_Testsome_f08(incount, array_of_requests, outcount, array_of_indices, array_of_statuses, ierror)
    import
    integer, intent(in) :: incount
    type(MPI_Request) :: array_of_requests(*)
    integer :: outcount
    integer :: array_of_indices(*)
    type(MPI_Status) :: array_of_statuses(*)
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Topo_test
  subroutine MPI_Topo_test_f08(comm, status, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer :: status
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Type_commit
  subroutine MPI_Type_commit_f08(datatype, ierror)
    import
    type(MPI_Datatype) :: datatype
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Type_contiguous
  subroutine MPI_Type_contiguous_f08(count, oldtype, newtype, ierror)
    import
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: oldtype
    type(MPI_Datatype) :: newtype
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Type_contiguous_c_f08(count, oldtype, newtype, ierror)
    import
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: oldtype
    type(MPI_Datatype) :: newtype
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Type_create_darray
  subroutine MPI_Type_create_darray_f08(size, rank, ndims, array_of_gsizes, array_of_distribs, array_of_dargs, array_of_psizes, order, oldtype, newtype, ierror)
    import
    integer, intent(in) :: size
    integer, intent(in) :: rank
    integer, intent(in) :: ndims
    integer, intent(in) :: array_of_gsizes(*)
    integer, intent(in) :: array_of_distribs(*)
    integer, intent(in) :: array_of_dargs(*)
    integer, intent(in) :: array_of_psizes(*)
    integer, intent(in) :: order
    type(MPI_Datatype), intent(in) :: oldtype
    type(MPI_Datatype) :: newtype
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Type_create_darray_c_f08(size, rank, ndims, array_of_gsizes, array_of_distribs, array_of_dargs, array_of_psizes, order, oldtype, newtype, ierror)
    import
    integer, intent(in) :: size
    integer, intent(in) :: rank
    integer, intent(in) :: ndims
    integer(8), intent(in) :: array_of_gsizes(*)
    integer, intent(in) :: array_of_distribs(*)
    integer, intent(in) :: array_of_dargs(*)
    integer, intent(in) :: array_of_psizes(*)
    integer, intent(in) :: order
    type(MPI_Datatype), intent(in) :: oldtype
    type(MPI_Datatype) :: newtype
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Type_create_f90_complex
  subroutine MPI_Type_create_f90_complex_f08(p, r, newtype, ierror)
    import
    integer, intent(in) :: p
    integer, intent(in) :: r
    type(MPI_Datatype) :: newtype
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Type_create_f90_integer
  subroutine MPI_Type_create_f90_integer_f08(r, newtype, ierror)
    import
    integer, intent(in) :: r
    type(MPI_Datatype) :: newtype
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Type_create_f90_real
  subroutine MPI_Type_create_f90_real_f08(p, r, newtype, ierror)
    import
    integer, intent(in) :: p
    integer, intent(in) :: r
    type(MPI_Datatype) :: newtype
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Type_create_hindexed
  subroutine MPI_Type_create_hindexed_f08(count, array_of_blocklengths, array_of_displacements, oldtype, newtype, ierror)
    import
    integer, intent(in) :: count
    integer, intent(in) :: array_of_blocklengths(*)
    integer(8), intent(in) :: array_of_displacements(*)
    type(MPI_Datatype), intent(in) :: oldtype
    type(MPI_Datatype) :: newtype
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Type_create_hindexed_c_f08(count, array_of_blocklengths, array_of_displacements, oldtype, newtype, ierror)
    import
    integer(8), intent(in) :: count
    integer(8), intent(in) :: array_of_blocklengths(*)
    integer(8), intent(in) :: array_of_displacements(*)
    type(MPI_Datatype), intent(in) :: oldtype
    type(MPI_Datatype) :: newtype
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Type_create_hindexed_block
  subroutine MPI_Type_create_hindexed_block_f08(count, blocklength, array_of_displacements, oldtype, newtype, ierror)
    import
    integer, intent(in) :: count
    integer, intent(in) :: blocklength
    integer(8), intent(in) :: array_of_displacements(*)
    type(MPI_Datatype), intent(in) :: oldtype
    type(MPI_Datatype) :: newtype
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Type_create_hindexed_block_c_f08(count, blocklength, array_of_displacements, oldtype, newtype, ierror)
    import
    integer(8), intent(in) :: count
    integer(8), intent(in) :: blocklength
    integer(8), intent(in) :: array_of_displacements(*)
    type(MPI_Datatype), intent(in) :: oldtype
    type(MPI_Datatype) :: newtype
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Type_create_hvector
  subroutine MPI_Type_create_hvector_f08(count, blocklength, stride, oldtype, newtype, ierror)
    import
    integer, intent(in) :: count
    integer, intent(in) :: blocklength
    integer(8), intent(in) :: stride
    type(MPI_Datatype), intent(in) :: oldtype
    type(MPI_Datatype) :: newtype
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Type_create_hvector_c_f08(count, blocklength, stride, oldtype, newtype, ierror)
    import
    integer(8), intent(in) :: count
    integer(8), intent(in) :: blocklength
    integer(8), intent(in) :: stride
    type(MPI_Datatype), intent(in) :: oldtype
    type(MPI_Datatype) :: newtype
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Type_create_indexed_block
  subroutine MPI_Type_create_indexed_block_f08(count, blocklength, array_of_displacements, oldtype, newtype, ierror)
    import
    integer, intent(in) :: count
    integer, intent(in) :: blocklength
    integer, intent(in) :: array_of_displacements(*)
    type(MPI_Datatype), intent(in) :: oldtype
    type(MPI_Datatype) :: newtype
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Type_create_indexed_block_c_f08(count, blocklength, array_of_displacements, oldtype, newtype, ierror)
    import
    integer(8), intent(in) :: count
    integer(8), intent(in) :: blocklength
    integer(8), intent(in) :: array_of_displacements(*)
    type(MPI_Datatype), intent(in) :: oldtype
    type(MPI_Datatype) :: newtype
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Type_create_keyval
  subroutine MPI_Type_create_keyval_f08(type_copy_attr_fn, type_delete_attr_fn, type_keyval, extra_state, ierror)
    import
    procedure(MPI_Type_copy_attr_function) :: type_copy_attr_fn
    procedure(MPI_Type_delete_attr_function) :: type_delete_attr_fn
    integer :: type_keyval
    integer(8), intent(in) :: extra_state
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Type_create_resized
  subroutine MPI_Type_create_resized_f08(oldtype, lb, extent, newtype, ierror)
    import
    type(MPI_Datatype), intent(in) :: oldtype
    integer(8), intent(in) :: lb
    integer(8), intent(in) :: extent
    type(MPI_Datatype) :: newtype
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Type_create_struct
  subroutine MPI_Type_create_struct_f08(count, array_of_blocklengths, array_of_displacements, array_of_types, newtype, ierror)
    import
    integer, intent(in) :: count
    integer, intent(in) :: array_of_blocklengths(*)
    integer(8), intent(in) :: array_of_displacements(*)
    type(MPI_Datatype), intent(in) :: array_of_types(*)
    type(MPI_Datatype) :: newtype
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Type_create_struct_c_f08(count, array_of_blocklengths, array_of_displacements, array_of_types, newtype, ierror)
    import
    integer(8), intent(in) :: count
    integer(8), intent(in) :: array_of_blocklengths(*)
    integer(8), intent(in) :: array_of_displacements(*)
    type(MPI_Datatype), intent(in) :: array_of_types(*)
    type(MPI_Datatype) :: newtype
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Type_create_subarray
  subroutine MPI_Type_create_subarray_f08(ndims, array_of_sizes, array_of_subsizes, array_of_starts, order, oldtype, newtype, ierror)
    import
    integer, intent(in) :: ndims
    integer, intent(in) :: array_of_sizes(*)
    integer, intent(in) :: array_of_subsizes(*)
    integer, intent(in) :: array_of_starts(*)
    integer, intent(in) :: order
    type(MPI_Datatype), intent(in) :: oldtype
    type(MPI_Datatype) :: newtype
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Type_create_subarray_c_f08(ndims, array_of_sizes, array_of_subsizes, array_of_starts, order, oldtype, newtype, ierror)
    import
    integer, intent(in) :: ndims
    integer(8), intent(in) :: array_of_sizes(*)
    integer(8), intent(in) :: array_of_subsizes(*)
    integer(8), intent(in) :: array_of_starts(*)
    integer, intent(in) :: order
    type(MPI_Datatype), intent(in) :: oldtype
    type(MPI_Datatype) :: newtype
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Type_delete_attr
  subroutine MPI_Type_delete_attr_f08(datatype, type_keyval, ierror)
    import
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: type_keyval
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Type_dup
  subroutine MPI_Type_dup_f08(oldtype, newtype, ierror)
    import
    type(MPI_Datatype), intent(in) :: oldtype
    type(MPI_Datatype) :: newtype
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Type_free
  subroutine MPI_Type_free_f08(datatype, ierror)
    import
    type(MPI_Datatype) :: datatype
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Type_free_keyval
  subroutine MPI_Type_free_keyval_f08(type_keyval, ierror)
    import
    integer :: type_keyval
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Type_get_attr
  subroutine MPI_Type_get_attr_f08(datatype, type_keyval, attribute_val, flag, ierror)
    import
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: type_keyval
    integer(8) :: attribute_val
    logical :: flag
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Type_get_contents
  subroutine MPI_Type_get_contents_f08(datatype, max_integers, max_addresses, max_datatypes, array_of_integers, array_of_addresses, array_of_datatypes, ierror)
    import
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: max_integers
    integer, intent(in) :: max_addresses
    integer, intent(in) :: max_datatypes
    integer :: array_of_integers(*)
    integer(8) :: array_of_addresses(*)
    type(MPI_Datatype) :: array_of_datatypes(*)
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Type_get_contents_c_f08(datatype, max_integers, max_addresses, max_large_counts, max_datatypes, array_of_integers, array_of_addresses, array_of_large_counts, array_of_datatypes, ierror)
    import
    type(MPI_Datatype), intent(in) :: datatype
    integer(8), intent(in) :: max_integers
    integer(8), intent(in) :: max_addresses
    integer(8), intent(in) :: max_large_counts
    integer(8), intent(in) :: max_datatypes
    integer :: array_of_integers(*)
    integer(8) :: array_of_addresses(*)
    integer(8) :: array_of_large_counts(*)
    type(MPI_Datatype) :: array_of_datatypes(*)
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Type_get_envelope
  subroutine MPI_Type_get_envelope_f08(datatype, num_integers, num_addresses, num_datatypes, combiner, ierror)
    import
    type(MPI_Datatype), intent(in) :: datatype
    integer :: num_integers
    integer :: num_addresses
    integer :: num_datatypes
    integer :: combiner
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Type_get_envelope_c_f08(datatype, num_integers, num_addresses, num_large_counts, num_datatypes, combiner, ierror)
    import
    type(MPI_Datatype), intent(in) :: datatype
    integer(8) :: num_integers
    integer(8) :: num_addresses
    integer(8) :: num_large_counts
    integer(8) :: num_datatypes
    integer :: combiner
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Type_get_extent
  subroutine MPI_Type_get_extent_f08(datatype, lb, extent, ierror)
    import
    type(MPI_Datatype), intent(in) :: datatype
    integer(8) :: lb
    integer(8) :: extent
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Type_get_extent_x
  subroutine MPI_Type_get_extent_x_f08(datatype, lb, extent, ierror)
    import
    type(MPI_Datatype), intent(in) :: datatype
    integer(8) :: lb
    integer(8) :: extent
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Type_get_name
  subroutine MPI_Type_get_name_f08(datatype, type_name, resultlen, ierror)
    import
    type(MPI_Datatype), intent(in) :: datatype
    character(len=*) :: type_name
    integer :: resultlen
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Type_get_true_extent
  subroutine MPI_Type_get_true_extent_f08(datatype, true_lb, true_extent, ierror)
    import
    type(MPI_Datatype), intent(in) :: datatype
    integer(8) :: true_lb
    integer(8) :: true_extent
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Type_get_true_extent_x
  subroutine MPI_Type_get_true_extent_x_f08(datatype, true_lb, true_extent, ierror)
    import
    type(MPI_Datatype), intent(in) :: datatype
    integer(8) :: true_lb
    integer(8) :: true_extent
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Type_get_value_index
  subroutine MPI_Type_get_value_index_f08(value_type, index_type, pair_type, ierror)
    import
    type(MPI_Datatype), intent(in) :: value_type
    type(MPI_Datatype), intent(in) :: index_type
    type(MPI_Datatype) :: pair_type
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Type_indexed
  subroutine MPI_Type_indexed_f08(count, array_of_blocklengths, array_of_displacements, oldtype, newtype, ierror)
    import
    integer, intent(in) :: count
    integer, intent(in) :: array_of_blocklengths(*)
    integer, intent(in) :: array_of_displacements(*)
    type(MPI_Datatype), intent(in) :: oldtype
    type(MPI_Datatype) :: newtype
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Type_indexed_c_f08(count, array_of_blocklengths, array_of_displacements, oldtype, newtype, ierror)
    import
    integer(8), intent(in) :: count
    integer(8), intent(in) :: array_of_blocklengths(*)
    integer(8), intent(in) :: array_of_displacements(*)
    type(MPI_Datatype), intent(in) :: oldtype
    type(MPI_Datatype) :: newtype
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Type_match_size
  subroutine MPI_Type_match_size_f08(typeclass, size, datatype, ierror)
    import
    integer, intent(in) :: typeclass
    integer, intent(in) :: size
    type(MPI_Datatype) :: datatype
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Type_set_attr
  subroutine MPI_Type_set_attr_f08(datatype, type_keyval, attribute_val, ierror)
    import
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: type_keyval
    integer(8), intent(in) :: attribute_val
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Type_set_name
  subroutine MPI_Type_set_name_f08(datatype, type_name, ierror)
    import
    type(MPI_Datatype), intent(in) :: datatype
    character(len=*), intent(in) :: type_name
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Type_size
  subroutine MPI_Type_size_f08(datatype, size, ierror)
    import
    type(MPI_Datatype), intent(in) :: datatype
    integer :: size
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Type_size_c_f08(datatype, size, ierror)
    import
    type(MPI_Datatype), intent(in) :: datatype
    integer(8) :: size
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Type_size_x
  subroutine MPI_Type_size_x_f08(datatype, size, ierror)
    import
    type(MPI_Datatype), intent(in) :: datatype
    integer(8) :: size
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Type_vector
  subroutine MPI_Type_vector_f08(count, blocklength, stride, oldtype, newtype, ierror)
    import
    integer, intent(in) :: count
    integer, intent(in) :: blocklength
    integer, intent(in) :: stride
    type(MPI_Datatype), intent(in) :: oldtype
    type(MPI_Datatype) :: newtype
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Type_vector_c_f08(count, blocklength, stride, oldtype, newtype, ierror)
    import
    integer(8), intent(in) :: count
    integer(8), intent(in) :: blocklength
    integer(8), intent(in) :: stride
    type(MPI_Datatype), intent(in) :: oldtype
    type(MPI_Datatype) :: newtype
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Unpack
  subroutine MPI_Unpack_f08ts(inbuf, insize, position, outbuf, outcount, datatype, comm, ierror)
    import
    type(*), intent(in) :: inbuf(..)
    integer, intent(in) :: insize
    integer :: position
    type(*) :: outbuf(..)
    integer, intent(in) :: outcount
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Unpack_c_f08ts(inbuf, insize, position, outbuf, outcount, datatype, comm, ierror)
    import
    type(*), intent(in) :: inbuf(..)
    integer(8), intent(in) :: insize
    integer(8) :: position
    type(*) :: outbuf(..)
    integer(8), intent(in) :: outcount
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Unpack_external
  subroutine MPI_Unpack_external_f08ts(datarep, inbuf, insize, position, outbuf, outcount, datatype, ierror)
    import
    character(len=*), intent(in) :: datarep
    type(*), intent(in) :: inbuf(..)
    integer(8), intent(in) :: insize
    integer(8) :: position
    type(*) :: outbuf(..)
    integer, intent(in) :: outcount
    type(MPI_Datatype), intent(in) :: datatype
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Unpack_external_c_f08ts(datarep, inbuf, insize, position, outbuf, outcount, datatype, ierror)
    import
    character(len=*), intent(in) :: datarep
    type(*), intent(in) :: inbuf(..)
    integer(8), intent(in) :: insize
    integer(8) :: position
    type(*) :: outbuf(..)
    integer(8), intent(in) :: outcount
    type(MPI_Datatype), intent(in) :: datatype
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Unpublish_name
  subroutine MPI_Unpublish_name_f08(service_name, info, port_name, ierror)
    import
    character(len=*), intent(in) :: service_name
    type(MPI_Info), intent(in) :: info
    character(len=*), intent(in) :: port_name
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Wait
  subroutine MPI_Wait_f08(request, status, ierror)
    import
    type(MPI_Request) :: request
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Waitall
  subroutine MPI_Waitall_f08(count, array_of_requests, array_of_statuses, ierror)
    import
    integer, intent(in) :: count
    type(MPI_Request) :: array_of_requests(*)
    type(MPI_Status) :: array_of_statuses(*)
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Waitany
  subroutine MPI_Waitany_f08(count, array_of_requests, index, status, ierror)
    import
    integer, intent(in) :: count
    type(MPI_Request) :: array_of_requests(*)
    integer :: index
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Waitsome
  subroutine MPI_Waitsome_f08(incount, array_of_requests, outcount, array_of_indices, array_of_statuses, ierror)
    import
    integer, intent(in) :: incount
    type(MPI_Request) :: array_of_requests(*)
    integer :: outcount
    integer :: array_of_indices(*)
    type(MPI_Status) :: array_of_statuses(*)
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Win_allocate
  subroutine MPI_Win_allocate_f08(size, disp_unit, info, comm, baseptr, win, ierror)
    import
    integer(8), intent(in) :: size
    integer, intent(in) :: disp_unit
    type(MPI_Info), intent(in) :: info
    type(MPI_Comm), intent(in) :: comm
    type(c_ptr) :: baseptr
    type(MPI_Win) :: win
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Win_allocate_c_f08(size, disp_unit, info, comm, baseptr, win, ierror)
    import
    integer(8), intent(in) :: size
    integer(8), intent(in) :: disp_unit
    type(MPI_Info), intent(in) :: info
    type(MPI_Comm), intent(in) :: comm
    type(c_ptr) :: baseptr
    type(MPI_Win) :: win
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Win_allocate_shared
  subroutine MPI_Win_allocate_shared_f08(size, disp_unit, info, comm, baseptr, win, ierror)
    import
    integer(8), intent(in) :: size
    integer, intent(in) :: disp_unit
    type(MPI_Info), intent(in) :: info
    type(MPI_Comm), intent(in) :: comm
    type(c_ptr) :: baseptr
    type(MPI_Win) :: win
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Win_allocate_shared_c_f08(size, disp_unit, info, comm, baseptr, win, ierror)
    import
    integer(8), intent(in) :: size
    integer(8), intent(in) :: disp_unit
    type(MPI_Info), intent(in) :: info
    type(MPI_Comm), intent(in) :: comm
    type(c_ptr) :: baseptr
    type(MPI_Win) :: win
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Win_attach
  subroutine MPI_Win_attach_f08ts(win, base, size, ierror)
    import
    type(MPI_Win), intent(in) :: win
    type(*), asynchronous :: base(..)
    integer(8), intent(in) :: size
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Win_call_errhandler
  subroutine MPI_Win_call_errhandler_f08(win, errorcode, ierror)
    import
    type(MPI_Win), intent(in) :: win
    integer, intent(in) :: errorcode
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Win_complete
  subroutine MPI_Win_complete_f08(win, ierror)
    import
    type(MPI_Win), intent(in) :: win
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Win_create
  subroutine MPI_Win_create_f08ts(base, size, disp_unit, info, comm, win, ierror)
    import
    type(*), asynchronous :: base(..)
    integer(8), intent(in) :: size
    integer, intent(in) :: disp_unit
    type(MPI_Info), intent(in) :: info
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Win) :: win
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Win_create_c_f08ts(base, size, disp_unit, info, comm, win, ierror)
    import
    type(*), asynchronous :: base(..)
    integer(8), intent(in) :: size
    integer(8), intent(in) :: disp_unit
    type(MPI_Info), intent(in) :: info
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Win) :: win
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Win_create_dynamic
  subroutine MPI_Win_create_dynamic_f08(info, comm, win, ierror)
    import
    type(MPI_Info), intent(in) :: info
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Win) :: win
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Win_create_errhandler
  subroutine MPI_Win_create_errhandler_f08(win_errhandler_fn, errhandler, ierror)
    import
    procedure(MPI_Win_errhandler_function) :: win_errhandler_fn
    type(MPI_Errhandler) :: errhandler
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Win_create_keyval
  subroutine MPI_Win_create_keyval_f08(win_copy_attr_fn, win_delete_attr_fn, win_keyval, extra_state, ierror)
    import
    procedure(MPI_Win_copy_attr_function) :: win_copy_attr_fn
    procedure(MPI_Win_delete_attr_function) :: win_delete_attr_fn
    integer :: win_keyval
    integer(8), intent(in) :: extra_state
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Win_delete_attr
  subroutine MPI_Win_delete_attr_f08(win, win_keyval, ierror)
    import
    type(MPI_Win), intent(in) :: win
    integer, intent(in) :: win_keyval
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Win_detach
  subroutine MPI_Win_detach_f08ts(win, base, ierror)
    import
    type(MPI_Win), intent(in) :: win
    type(*), asynchronous, intent(in) :: base(..)
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Win_fence
  subroutine MPI_Win_fence_f08(assert, win, ierror)
    import
    integer, intent(in) :: assert
    type(MPI_Win), intent(in) :: win
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Win_flush
  subroutine MPI_Win_flush_f08(rank, win, ierror)
    import
    integer, intent(in) :: rank
    type(MPI_Win), intent(in) :: win
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Win_flush_all
  subroutine MPI_Win_flush_all_f08(win, ierror)
    import
    type(MPI_Win), intent(in) :: win
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Win_flush_local
  subroutine MPI_Win_flush_local_f08(rank, win, ierror)
    import
    integer, intent(in) :: rank
    type(MPI_Win), intent(in) :: win
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Win_flush_local_all
  subroutine MPI_Win_flush_local_all_f08(win, ierror)
    import
    type(MPI_Win), intent(in) :: win
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Win_free
  subroutine MPI_Win_free_f08(win, ierror)
    import
    type(MPI_Win) :: win
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Win_free_keyval
  subroutine MPI_Win_free_keyval_f08(win_keyval, ierror)
    import
    integer :: win_keyval
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Win_get_attr
  subroutine MPI_Win_get_attr_f08(win, win_keyval, attribute_val, flag, ierror)
    import
    type(MPI_Win), intent(in) :: win
    integer, intent(in) :: win_keyval
    integer(8) :: attribute_val
    logical :: flag
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Win_get_errhandler
  subroutine MPI_Win_get_errhandler_f08(win, errhandler, ierror)
    import
    type(MPI_Win), intent(in) :: win
    type(MPI_Errhandler) :: errhandler
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Win_get_group
  subroutine MPI_Win_get_group_f08(win, group, ierror)
    import
    type(MPI_Win), intent(in) :: win
    type(MPI_Group) :: group
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Win_get_info
  subroutine MPI_Win_get_info_f08(win, info_used, ierror)
    import
    type(MPI_Win), intent(in) :: win
    type(MPI_Info) :: info_used
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Win_get_name
  subroutine MPI_Win_get_name_f08(win, win_name, resultlen, ierror)
    import
    type(MPI_Win), intent(in) :: win
    character(len=*) :: win_name
    integer :: resultlen
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Win_lock
  subroutine MPI_Win_lock_f08(lock_type, rank, assert, win, ierror)
    import
    integer, intent(in) :: lock_type
    integer, intent(in) :: rank
    integer, intent(in) :: assert
    type(MPI_Win), intent(in) :: win
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Win_lock_all
  subroutine MPI_Win_lock_all_f08(assert, win, ierror)
    import
    integer, intent(in) :: assert
    type(MPI_Win), intent(in) :: win
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Win_post
  subroutine MPI_Win_post_f08(group, assert, win, ierror)
    import
    type(MPI_Group), intent(in) :: group
    integer, intent(in) :: assert
    type(MPI_Win), intent(in) :: win
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Win_set_attr
  subroutine MPI_Win_set_attr_f08(win, win_keyval, attribute_val, ierror)
    import
    type(MPI_Win), intent(in) :: win
    integer, intent(in) :: win_keyval
    integer(8), intent(in) :: attribute_val
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Win_set_errhandler
  subroutine MPI_Win_set_errhandler_f08(win, errhandler, ierror)
    import
    type(MPI_Win), intent(in) :: win
    type(MPI_Errhandler), intent(in) :: errhandler
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Win_set_info
  subroutine MPI_Win_set_info_f08(win, info, ierror)
    import
    type(MPI_Win), intent(in) :: win
    type(MPI_Info), intent(in) :: info
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Win_set_name
  subroutine MPI_Win_set_name_f08(win, win_name, ierror)
    import
    type(MPI_Win), intent(in) :: win
    character(len=*), intent(in) :: win_name
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Win_shared_query
  subroutine MPI_Win_shared_query_f08(win, rank, size, disp_unit, baseptr, ierror)
    import
    type(MPI_Win), intent(in) :: win
    integer, intent(in) :: rank
    integer(8) :: size
    integer :: disp_unit
    type(c_ptr) :: baseptr
    integer, optional :: ierror
  end subroutine
  subroutine MPI_Win_shared_query_c_f08(win, rank, size, disp_unit, baseptr, ierror)
    import
    type(MPI_Win), intent(in) :: win
    integer, intent(in) :: rank
    integer(8) :: size
    integer(8) :: disp_unit
    type(c_ptr) :: baseptr
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Win_start
  subroutine MPI_Win_start_f08(group, assert, win, ierror)
    import
    type(MPI_Group), intent(in) :: group
    integer, intent(in) :: assert
    type(MPI_Win), intent(in) :: win
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Win_sync
  subroutine MPI_Win_sync_f08(win, ierror)
    import
    type(MPI_Win), intent(in) :: win
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Win_test
  subroutine MPI_Win_test_f08(win, flag, ierror)
    import
    type(MPI_Win), intent(in) :: win
    logical :: flag
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Win_unlock
  subroutine MPI_Win_unlock_f08(rank, win, ierror)
    import
    integer, intent(in) :: rank
    type(MPI_Win), intent(in) :: win
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Win_unlock_all
  subroutine MPI_Win_unlock_all_f08(win, ierror)
    import
    type(MPI_Win), intent(in) :: win
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Win_wait
  subroutine MPI_Win_wait_f08(win, ierror)
    import
    type(MPI_Win), intent(in) :: win
    integer, optional :: ierror
  end subroutine
end interface
interface MPI_Wtick
  real(8) function MPI_Wtick_f08()
    import
  end function
end interface
interface MPI_Wtime
  real(8) function MPI_Wtime_f08()
    import
  end function
end interface
interface PMPI_Abi_get_fortran_booleans
  subroutine PMPI_Abi_get_fortran_booleans_f08ts(logical_size, logical_true, logical_false, is_set, ierror)
    import
    integer, intent(in) :: logical_size
    type(*) :: logical_true(..)
    type(*) :: logical_false(..)
    logical :: is_set
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Abi_get_fortran_info
  subroutine PMPI_Abi_get_fortran_info_f08(info, ierror)
    import
    type(MPI_Info) :: info
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Abi_get_info
  subroutine PMPI_Abi_get_info_f08(info, ierror)
    import
    type(MPI_Info) :: info
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Abi_get_version
  subroutine PMPI_Abi_get_version_f08(abi_major, abi_minor, ierror)
    import
    integer :: abi_major
    integer :: abi_minor
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Abi_set_fortran_booleans
  subroutine PMPI_Abi_set_fortran_booleans_f08ts(logical_size, logical_true, logical_false, ierror)
    import
    integer, intent(in) :: logical_size
    type(*) :: logical_true(..)
    type(*) :: logical_false(..)
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Abi_set_fortran_info
  subroutine PMPI_Abi_set_fortran_info_f08(info, ierror)
    import
    type(MPI_Info), intent(in) :: info
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Abort
  subroutine PMPI_Abort_f08(comm, errorcode, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer, intent(in) :: errorcode
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Accumulate
  subroutine PMPI_Accumulate_f08ts(origin_addr, origin_count, origin_datatype, target_rank, target_disp, target_count, target_datatype, op, win, ierror)
    import
    type(*), asynchronous, intent(in) :: origin_addr(..)
    integer, intent(in) :: origin_count
    type(MPI_Datatype), intent(in) :: origin_datatype
    integer, intent(in) :: target_rank
    integer(8), intent(in) :: target_disp
    integer, intent(in) :: target_count
    type(MPI_Datatype), intent(in) :: target_datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Win), intent(in) :: win
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Accumulate_c_f08ts(origin_addr, origin_count, origin_datatype, target_rank, target_disp, target_count, target_datatype, op, win, ierror)
    import
    type(*), asynchronous, intent(in) :: origin_addr(..)
    integer(8), intent(in) :: origin_count
    type(MPI_Datatype), intent(in) :: origin_datatype
    integer, intent(in) :: target_rank
    integer(8), intent(in) :: target_disp
    integer(8), intent(in) :: target_count
    type(MPI_Datatype), intent(in) :: target_datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Win), intent(in) :: win
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Add_error_class
  subroutine PMPI_Add_error_class_f08(errorclass, ierror)
    import
    integer :: errorclass
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Add_error_code
  subroutine PMPI_Add_error_code_f08(errorclass, errorcode, ierror)
    import
    integer, intent(in) :: errorclass
    integer :: errorcode
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Add_error_string
  subroutine PMPI_Add_error_string_f08(errorcode, string, ierror)
    import
    integer, intent(in) :: errorcode
    character(len=*), intent(in) :: string
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Aint_add
  integer(8) function PMPI_Aint_add_f08(base, disp)
    import
    integer(8), intent(in) :: base
    integer(8), intent(in) :: disp
  end function
end interface
interface PMPI_Aint_diff
  integer(8) function PMPI_Aint_diff_f08(addr1, addr2)
    import
    integer(8), intent(in) :: addr1
    integer(8), intent(in) :: addr2
  end function
end interface
interface PMPI_Allgather
  subroutine PMPI_Allgather_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*) :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Allgather_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*) :: recvbuf(..)
    integer(8), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Allgather_init
  subroutine PMPI_Allgather_init_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Allgather_init_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Allgatherv
  subroutine PMPI_Allgatherv_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcounts, displs, recvtype, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*) :: recvbuf(..)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Allgatherv_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcounts, displs, recvtype, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*) :: recvbuf(..)
    integer(8), intent(in) :: recvcounts(*)
    integer(8), intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Allgatherv_init
  subroutine PMPI_Allgatherv_init_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcounts, displs, recvtype, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Allgatherv_init_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcounts, displs, recvtype, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: recvcounts(*)
    integer(8), intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Alloc_mem
  subroutine PMPI_Alloc_mem_f08(size, info, baseptr, ierror)
    import
    integer(8), intent(in) :: size
    type(MPI_Info), intent(in) :: info
    type(c_ptr) :: baseptr
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Allreduce
  subroutine PMPI_Allreduce_f08ts(sendbuf, recvbuf, count, datatype, op, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    type(*) :: recvbuf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Allreduce_c_f08ts(sendbuf, recvbuf, count, datatype, op, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    type(*) :: recvbuf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Allreduce_init
  subroutine PMPI_Allreduce_init_f08ts(sendbuf, recvbuf, count, datatype, op, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Allreduce_init_c_f08ts(sendbuf, recvbuf, count, datatype, op, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Alltoall
  subroutine PMPI_Alltoall_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*) :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Alltoall_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*) :: recvbuf(..)
    integer(8), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Alltoall_init
  subroutine PMPI_Alltoall_init_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Alltoall_init_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Alltoallv
  subroutine PMPI_Alltoallv_f08ts(sendbuf, sendcounts, sdispls, sendtype, recvbuf, recvcounts, rdispls, recvtype, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcounts(*)
    integer, intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtype
    type(*) :: recvbuf(..)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Alltoallv_c_f08ts(sendbuf, sendcounts, sdispls, sendtype, recvbuf, recvcounts, rdispls, recvtype, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcounts(*)
    integer(8), intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtype
    type(*) :: recvbuf(..)
    integer(8), intent(in) :: recvcounts(*)
    integer(8), intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Alltoallv_init
  subroutine PMPI_Alltoallv_init_f08ts(sendbuf, sendcounts, sdispls, sendtype, recvbuf, recvcounts, rdispls, recvtype, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcounts(*)
    integer, intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Alltoallv_init_c_f08ts(sendbuf, sendcounts, sdispls, sendtype, recvbuf, recvcounts, rdispls, recvtype, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcounts(*)
    integer(8), intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: recvcounts(*)
    integer(8), intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Alltoallw
  subroutine PMPI_Alltoallw_f08ts(sendbuf, sendcounts, sdispls, sendtypes, recvbuf, recvcounts, rdispls, recvtypes, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcounts(*)
    integer, intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtypes(*)
    type(*) :: recvbuf(..)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtypes(*)
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Alltoallw_c_f08ts(sendbuf, sendcounts, sdispls, sendtypes, recvbuf, recvcounts, rdispls, recvtypes, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcounts(*)
    integer(8), intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtypes(*)
    type(*) :: recvbuf(..)
    integer(8), intent(in) :: recvcounts(*)
    integer(8), intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtypes(*)
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Alltoallw_init
  subroutine PMPI_Alltoallw_init_f08ts(sendbuf, sendcounts, sdispls, sendtypes, recvbuf, recvcounts, rdispls, recvtypes, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcounts(*)
    integer, intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtypes(*)
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtypes(*)
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Alltoallw_init_c_f08ts(sendbuf, sendcounts, sdispls, sendtypes, recvbuf, recvcounts, rdispls, recvtypes, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcounts(*)
    integer(8), intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtypes(*)
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: recvcounts(*)
    integer(8), intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtypes(*)
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Barrier
  subroutine PMPI_Barrier_f08(comm, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Barrier_init
  subroutine PMPI_Barrier_init_f08(comm, info, request, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Bcast
  subroutine PMPI_Bcast_f08ts(buffer, count, datatype, root, comm, ierror)
    import
    type(*) :: buffer(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Bcast_c_f08ts(buffer, count, datatype, root, comm, ierror)
    import
    type(*) :: buffer(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Bcast_init
  subroutine PMPI_Bcast_init_f08ts(buffer, count, datatype, root, comm, info, request, ierror)
    import
    type(*), asynchronous :: buffer(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Bcast_init_c_f08ts(buffer, count, datatype, root, comm, info, request, ierror)
    import
    type(*), asynchronous :: buffer(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Bsend
  subroutine PMPI_Bsend_f08ts(buf, count, datatype, dest, tag, comm, ierror)
    import
    type(*), intent(in) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Bsend_c_f08ts(buf, count, datatype, dest, tag, comm, ierror)
    import
    type(*), intent(in) :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Bsend_init
  subroutine PMPI_Bsend_init_f08ts(buf, count, datatype, dest, tag, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Bsend_init_c_f08ts(buf, count, datatype, dest, tag, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Buffer_attach
  subroutine PMPI_Buffer_attach_f08ts(buffer, size, ierror)
    import
    type(*), asynchronous :: buffer(..)
    integer, intent(in) :: size
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Buffer_attach_c_f08ts(buffer, size, ierror)
    import
    type(*), asynchronous :: buffer(..)
    integer(8), intent(in) :: size
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Buffer_detach
  subroutine PMPI_Buffer_detach_f08(buffer_addr, size, ierror)
    import
    type(c_ptr) :: buffer_addr
    integer :: size
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Buffer_detach_c_f08(buffer_addr, size, ierror)
    import
    type(c_ptr) :: buffer_addr
    integer(8) :: size
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Buffer_flush
  subroutine PMPI_Buffer_flush_f08(ierror)
    import
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Buffer_iflush
  subroutine PMPI_Buffer_iflush_f08(request, ierror)
    import
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Cancel
  subroutine PMPI_Cancel_f08(request, ierror)
    import
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Cart_coords
  subroutine PMPI_Cart_coords_f08(comm, rank, maxdims, coords, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer, intent(in) :: rank
    integer, intent(in) :: maxdims
    integer :: coords(*)
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Cart_create
  subroutine PMPI_Cart_create_f08(comm_old, ndims, dims, periods, reorder, comm_cart, ierror)
    import
    type(MPI_Comm), intent(in) :: comm_old
    integer, intent(in) :: ndims
    integer, intent(in) :: dims(*)
    logical, intent(in) :: periods(*)
    logical, intent(in) :: reorder
    type(MPI_Comm) :: comm_cart
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Cart_get
  subroutine PMPI_Cart_get_f08(comm, maxdims, dims, periods, coords, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer, intent(in) :: maxdims
    integer :: dims(*)
    logical :: periods(*)
    integer :: coords(*)
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Cart_map
  subroutine PMPI_Cart_map_f08(comm, ndims, dims, periods, newrank, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer, intent(in) :: ndims
    integer, intent(in) :: dims(*)
    logical, intent(in) :: periods(*)
    integer :: newrank
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Cart_rank
  subroutine PMPI_Cart_rank_f08(comm, coords, rank, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer, intent(in) :: coords(*)
    integer :: rank
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Cart_shift
  subroutine PMPI_Cart_shift_f08(comm, direction, disp, rank_source, rank_dest, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer, intent(in) :: direction
    integer, intent(in) :: disp
    integer :: rank_source
    integer :: rank_dest
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Cart_sub
  subroutine PMPI_Cart_sub_f08(comm, remain_dims, newcomm, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    logical, intent(in) :: remain_dims(*)
    type(MPI_Comm) :: newcomm
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Cartdim_get
  subroutine PMPI_Cartdim_get_f08(comm, ndims, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer :: ndims
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Close_port
  subroutine PMPI_Close_port_f08(port_name, ierror)
    import
    character(len=*), intent(in) :: port_name
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Comm_accept
  subroutine PMPI_Comm_accept_f08(port_name, info, root, comm, newcomm, ierror)
    import
    character(len=*), intent(in) :: port_name
    type(MPI_Info), intent(in) :: info
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Comm) :: newcomm
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Comm_attach_buffer
  subroutine PMPI_Comm_attach_buffer_f08ts(comm, buffer, size, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    type(*), asynchronous :: buffer(..)
    integer, intent(in) :: size
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Comm_attach_buffer_c_f08ts(comm, buffer, size, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    type(*), asynchronous :: buffer(..)
    integer(8), intent(in) :: size
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Comm_call_errhandler
  subroutine PMPI_Comm_call_errhandler_f08(comm, errorcode, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer, intent(in) :: errorcode
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Comm_compare
  subroutine PMPI_Comm_compare_f08(comm1, comm2, result, ierror)
    import
    type(MPI_Comm), intent(in) :: comm1
    type(MPI_Comm), intent(in) :: comm2
    integer :: result
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Comm_connect
  subroutine PMPI_Comm_connect_f08(port_name, info, root, comm, newcomm, ierror)
    import
    character(len=*), intent(in) :: port_name
    type(MPI_Info), intent(in) :: info
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Comm) :: newcomm
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Comm_create
  subroutine PMPI_Comm_create_f08(comm, group, newcomm, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Group), intent(in) :: group
    type(MPI_Comm) :: newcomm
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Comm_create_errhandler
  subroutine PMPI_Comm_create_errhandler_f08(comm_errhandler_fn, errhandler, ierror)
    import
    procedure(MPI_Comm_errhandler_function) :: comm_errhandler_fn
    type(MPI_Errhandler) :: errhandler
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Comm_create_from_group
  subroutine PMPI_Comm_create_from_group_f08(group, stringtag, info, errhandler, newcomm, ierror)
    import
    type(MPI_Group), intent(in) :: group
    character(len=*), intent(in) :: stringtag
    type(MPI_Info), intent(in) :: info
    type(MPI_Errhandler), intent(in) :: errhandler
    type(MPI_Comm) :: newcomm
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Comm_create_group
  subroutine PMPI_Comm_create_group_f08(comm, group, tag, newcomm, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Group), intent(in) :: group
    integer, intent(in) :: tag
    type(MPI_Comm) :: newcomm
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Comm_create_keyval
  subroutine PMPI_Comm_create_keyval_f08(comm_copy_attr_fn, comm_delete_attr_fn, comm_keyval, extra_state, ierror)
    import
    procedure(MPI_Comm_copy_attr_function) :: comm_copy_attr_fn
    procedure(MPI_Comm_delete_attr_function) :: comm_delete_attr_fn
    integer :: comm_keyval
    integer(8), intent(in) :: extra_state
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Comm_delete_attr
  subroutine PMPI_Comm_delete_attr_f08(comm, comm_keyval, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer, intent(in) :: comm_keyval
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Comm_detach_buffer
  subroutine PMPI_Comm_detach_buffer_f08(comm, buffer_addr, size, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    type(c_ptr) :: buffer_addr
    integer :: size
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Comm_detach_buffer_c_f08(comm, buffer_addr, size, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    type(c_ptr) :: buffer_addr
    integer(8) :: size
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Comm_disconnect
  subroutine PMPI_Comm_disconnect_f08(comm, ierror)
    import
    type(MPI_Comm) :: comm
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Comm_dup
  subroutine PMPI_Comm_dup_f08(comm, newcomm, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Comm) :: newcomm
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Comm_dup_with_info
  subroutine PMPI_Comm_dup_with_info_f08(comm, info, newcomm, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Comm) :: newcomm
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Comm_flush_buffer
  subroutine PMPI_Comm_flush_buffer_f08(comm, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Comm_free
  subroutine PMPI_Comm_free_f08(comm, ierror)
    import
    type(MPI_Comm) :: comm
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Comm_free_keyval
  subroutine PMPI_Comm_free_keyval_f08(comm_keyval, ierror)
    import
    integer :: comm_keyval
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Comm_get_attr
  subroutine PMPI_Comm_get_attr_f08(comm, comm_keyval, attribute_val, flag, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer, intent(in) :: comm_keyval
    integer(8) :: attribute_val
    logical :: flag
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Comm_get_errhandler
  subroutine PMPI_Comm_get_errhandler_f08(comm, errhandler, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Errhandler) :: errhandler
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Comm_get_info
  subroutine PMPI_Comm_get_info_f08(comm, info_used, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info) :: info_used
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Comm_get_name
  subroutine PMPI_Comm_get_name_f08(comm, comm_name, resultlen, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    character(len=*) :: comm_name
    integer :: resultlen
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Comm_get_parent
  subroutine PMPI_Comm_get_parent_f08(parent, ierror)
    import
    type(MPI_Comm) :: parent
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Comm_group
  subroutine PMPI_Comm_group_f08(comm, group, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Group) :: group
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Comm_idup
  subroutine PMPI_Comm_idup_f08(comm, newcomm, request, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Comm) :: newcomm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Comm_idup_with_info
  subroutine PMPI_Comm_idup_with_info_f08(comm, info, newcomm, request, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Comm) :: newcomm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Comm_iflush_buffer
  subroutine PMPI_Comm_iflush_buffer_f08(comm, request, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Comm_join
  subroutine PMPI_Comm_join_f08(fd, intercomm, ierror)
    import
    integer, intent(in) :: fd
    type(MPI_Comm) :: intercomm
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Comm_rank
  subroutine PMPI_Comm_rank_f08(comm, rank, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer :: rank
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Comm_remote_group
  subroutine PMPI_Comm_remote_group_f08(comm, group, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Group) :: group
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Comm_remote_size
  subroutine PMPI_Comm_remote_size_f08(comm, size, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer :: size
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Comm_set_attr
  subroutine PMPI_Comm_set_attr_f08(comm, comm_keyval, attribute_val, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer, intent(in) :: comm_keyval
    integer(8), intent(in) :: attribute_val
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Comm_set_errhandler
  subroutine PMPI_Comm_set_errhandler_f08(comm, errhandler, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Errhandler), intent(in) :: errhandler
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Comm_set_info
  subroutine PMPI_Comm_set_info_f08(comm, info, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Comm_set_name
  subroutine PMPI_Comm_set_name_f08(comm, comm_name, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    character(len=*), intent(in) :: comm_name
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Comm_size
  subroutine PMPI_Comm_size_f08(comm, size, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer :: size
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Comm_spawn
  subroutine PMPI_Comm_spawn_f08(command, argv, maxprocs, info, root, comm, intercomm, array_of_errcodes, ierror)
    import
    character(len=*), intent(in) :: command
    character(len=*), intent(in) :: argv(*)
    integer, intent(in) :: maxprocs
    type(MPI_Info), intent(in) :: info
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Comm) :: intercomm
    integer :: array_of_errcodes(*)
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Comm_spawn_multiple
  subroutine PMPI_Comm_spawn_multiple_f08(count, array_of_commands, array_of_argv, array_of_maxprocs, array_of_info, root, comm, intercomm, array_of_errcodes, ierror)
    import
    integer, intent(in) :: count
    character(len=*), intent(in) :: array_of_commands(*)
    character(len=*), intent(in) :: array_of_argv(count,*)
    integer, intent(in) :: array_of_maxprocs(*)
    type(MPI_Info), intent(in) :: array_of_info(*)
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Comm) :: intercomm
    integer :: array_of_errcodes(*)
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Comm_split
  subroutine PMPI_Comm_split_f08(comm, color, key, newcomm, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer, intent(in) :: color
    integer, intent(in) :: key
    type(MPI_Comm) :: newcomm
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Comm_split_type
  subroutine PMPI_Comm_split_type_f08(comm, split_type, key, info, newcomm, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer, intent(in) :: split_type
    integer, intent(in) :: key
    type(MPI_Info), intent(in) :: info
    type(MPI_Comm) :: newcomm
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Comm_test_inter
  subroutine PMPI_Comm_test_inter_f08(comm, flag, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    logical :: flag
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Compare_and_swap
  subroutine PMPI_Compare_and_swap_f08ts(origin_addr, compare_addr, result_addr, datatype, target_rank, target_disp, win, ierror)
    import
    type(*), asynchronous, intent(in) :: origin_addr(..)
    type(*), asynchronous, intent(in) :: compare_addr(..)
    type(*), asynchronous :: result_addr(..)
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: target_rank
    integer(8), intent(in) :: target_disp
    type(MPI_Win), intent(in) :: win
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Dims_create
  subroutine PMPI_Dims_create_f08(nnodes, ndims, dims, ierror)
    import
    integer, intent(in) :: nnodes
    integer, intent(in) :: ndims
    integer :: dims(*)
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Dist_graph_create
  subroutine PMPI_Dist_graph_create_f08(comm_old, n, sources, degrees, destinations, weights, info, reorder, comm_dist_graph, ierror)
    import
    type(MPI_Comm), intent(in) :: comm_old
    integer, intent(in) :: n
    integer, intent(in) :: sources(*)
    integer, intent(in) :: degrees(*)
    integer, intent(in) :: destinations(*)
    integer, intent(in) :: weights(*)
    type(MPI_Info), intent(in) :: info
    logical, intent(in) :: reorder
    type(MPI_Comm) :: comm_dist_graph
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Dist_graph_create_adjacent
  subroutine PMPI_Dist_graph_create_adjacent_f08(comm_old, indegree, sources, sourceweights, outdegree, destinations, destweights, info, reorder, comm_dist_graph, ierror)
    import
    type(MPI_Comm), intent(in) :: comm_old
    integer, intent(in) :: indegree
    integer, intent(in) :: sources(*)
    integer, intent(in) :: sourceweights(*)
    integer, intent(in) :: outdegree
    integer, intent(in) :: destinations(*)
    integer, intent(in) :: destweights(*)
    type(MPI_Info), intent(in) :: info
    logical, intent(in) :: reorder
    type(MPI_Comm) :: comm_dist_graph
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Dist_graph_neighbors
  subroutine PMPI_Dist_graph_neighbors_f08(comm, maxindegree, sources, sourceweights, maxoutdegree, destinations, destweights, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer, intent(in) :: maxindegree
    integer :: sources(*)
    integer :: sourceweights(*)
    integer, intent(in) :: maxoutdegree
    integer :: destinations(*)
    integer :: destweights(*)
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Dist_graph_neighbors_count
  subroutine PMPI_Dist_graph_neighbors_count_f08(comm, indegree, outdegree, weighted, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer :: indegree
    integer :: outdegree
    logical :: weighted
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Errhandler_free
  subroutine PMPI_Errhandler_free_f08(errhandler, ierror)
    import
    type(MPI_Errhandler) :: errhandler
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Error_class
  subroutine PMPI_Error_class_f08(errorcode, errorclass, ierror)
    import
    integer, intent(in) :: errorcode
    integer :: errorclass
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Error_string
  subroutine PMPI_Error_string_f08(errorcode, string, resultlen, ierror)
    import
    integer, intent(in) :: errorcode
    character(len=*) :: string
    integer :: resultlen
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Exscan
  subroutine PMPI_Exscan_f08ts(sendbuf, recvbuf, count, datatype, op, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    type(*) :: recvbuf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Exscan_c_f08ts(sendbuf, recvbuf, count, datatype, op, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    type(*) :: recvbuf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Exscan_init
  subroutine PMPI_Exscan_init_f08ts(sendbuf, recvbuf, count, datatype, op, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Exscan_init_c_f08ts(sendbuf, recvbuf, count, datatype, op, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Fetch_and_op
  subroutine PMPI_Fetch_and_op_f08ts(origin_addr, result_addr, datatype, target_rank, target_disp, op, win, ierror)
    import
    type(*), asynchronous, intent(in) :: origin_addr(..)
    type(*), asynchronous :: result_addr(..)
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: target_rank
    integer(8), intent(in) :: target_disp
    type(MPI_Op), intent(in) :: op
    type(MPI_Win), intent(in) :: win
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_File_call_errhandler
  subroutine PMPI_File_call_errhandler_f08(fh, errorcode, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer, intent(in) :: errorcode
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_File_close
  subroutine PMPI_File_close_f08(fh, ierror)
    import
    type(MPI_File) :: fh
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_File_create_errhandler
  subroutine PMPI_File_create_errhandler_f08(file_errhandler_fn, errhandler, ierror)
    import
    procedure(MPI_File_errhandler_function) :: file_errhandler_fn
    type(MPI_Errhandler) :: errhandler
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_File_delete
  subroutine PMPI_File_delete_f08(filename, info, ierror)
    import
    character(len=*), intent(in) :: filename
    type(MPI_Info), intent(in) :: info
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_File_get_amode
  subroutine PMPI_File_get_amode_f08(fh, amode, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer :: amode
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_File_get_atomicity
  subroutine PMPI_File_get_atomicity_f08(fh, flag, ierror)
    import
    type(MPI_File), intent(in) :: fh
    logical :: flag
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_File_get_byte_offset
  subroutine PMPI_File_get_byte_offset_f08(fh, offset, disp, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(8), intent(in) :: offset
    integer(8) :: disp
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_File_get_errhandler
  subroutine PMPI_File_get_errhandler_f08(file, errhandler, ierror)
    import
    type(MPI_File), intent(in) :: file
    type(MPI_Errhandler) :: errhandler
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_File_get_group
  subroutine PMPI_File_get_group_f08(fh, group, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(MPI_Group) :: group
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_File_get_info
  subroutine PMPI_File_get_info_f08(fh, info_used, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(MPI_Info) :: info_used
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_File_get_position
  subroutine PMPI_File_get_position_f08(fh, offset, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(8) :: offset
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_File_get_position_shared
  subroutine PMPI_File_get_position_shared_f08(fh, offset, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(8) :: offset
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_File_get_size
  subroutine PMPI_File_get_size_f08(fh, size, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(8) :: size
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_File_get_type_extent
  subroutine PMPI_File_get_type_extent_f08(fh, datatype, extent, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(MPI_Datatype), intent(in) :: datatype
    integer(8) :: extent
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_File_get_view
  subroutine PMPI_File_get_view_f08(fh, disp, etype, filetype, datarep, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(8) :: disp
    type(MPI_Datatype) :: etype
    type(MPI_Datatype) :: filetype
    character(len=*) :: datarep
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_File_iread
  subroutine PMPI_File_iread_f08ts(fh, buf, count, datatype, request, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*), asynchronous :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_File_iread_c_f08ts(fh, buf, count, datatype, request, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*), asynchronous :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_File_iread_all
  subroutine PMPI_File_iread_all_f08ts(fh, buf, count, datatype, request, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*), asynchronous :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_File_iread_all_c_f08ts(fh, buf, count, datatype, request, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*), asynchronous :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_File_iread_at
  subroutine PMPI_File_iread_at_f08ts(fh, offset, buf, count, datatype, request, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(8), intent(in) :: offset
    type(*), asynchronous :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_File_iread_at_c_f08ts(fh, offset, buf, count, datatype, request, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(8), intent(in) :: offset
    type(*), asynchronous :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_File_iread_at_all
  subroutine PMPI_File_iread_at_all_f08ts(fh, offset, buf, count, datatype, request, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(8), intent(in) :: offset
    type(*), asynchronous :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_File_iread_at_all_c_f08ts(fh, offset, buf, count, datatype, request, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(8), intent(in) :: offset
    type(*), asynchronous :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_File_iread_shared
  subroutine PMPI_File_iread_shared_f08ts(fh, buf, count, datatype, request, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*), asynchronous :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_File_iread_shared_c_f08ts(fh, buf, count, datatype, request, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*), asynchronous :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_File_iwrite
  subroutine PMPI_File_iwrite_f08ts(fh, buf, count, datatype, request, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*), asynchronous, intent(in) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_File_iwrite_c_f08ts(fh, buf, count, datatype, request, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*), asynchronous, intent(in) :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_File_iwrite_all
  subroutine PMPI_File_iwrite_all_f08ts(fh, buf, count, datatype, request, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*), asynchronous, intent(in) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_File_iwrite_all_c_f08ts(fh, buf, count, datatype, request, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*), asynchronous, intent(in) :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_File_iwrite_at
  subroutine PMPI_File_iwrite_at_f08ts(fh, offset, buf, count, datatype, request, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(8), intent(in) :: offset
    type(*), asynchronous, intent(in) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_File_iwrite_at_c_f08ts(fh, offset, buf, count, datatype, request, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(8), intent(in) :: offset
    type(*), asynchronous, intent(in) :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_File_iwrite_at_all
  subroutine PMPI_File_iwrite_at_all_f08ts(fh, offset, buf, count, datatype, request, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(8), intent(in) :: offset
    type(*), asynchronous, intent(in) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_File_iwrite_at_all_c_f08ts(fh, offset, buf, count, datatype, request, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(8), intent(in) :: offset
    type(*), asynchronous, intent(in) :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_File_iwrite_shared
  subroutine PMPI_File_iwrite_shared_f08ts(fh, buf, count, datatype, request, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*), asynchronous, intent(in) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_File_iwrite_shared_c_f08ts(fh, buf, count, datatype, request, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*), asynchronous, intent(in) :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_File_open
  subroutine PMPI_File_open_f08(comm, filename, amode, info, fh, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    character(len=*), intent(in) :: filename
    integer, intent(in) :: amode
    type(MPI_Info), intent(in) :: info
    type(MPI_File) :: fh
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_File_preallocate
  subroutine PMPI_File_preallocate_f08(fh, size, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(8), intent(in) :: size
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_File_read
  subroutine PMPI_File_read_f08ts(fh, buf, count, datatype, status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_File_read_c_f08ts(fh, buf, count, datatype, status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*) :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_File_read_all
  subroutine PMPI_File_read_all_f08ts(fh, buf, count, datatype, status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_File_read_all_c_f08ts(fh, buf, count, datatype, status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*) :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_File_read_all_begin
  subroutine PMPI_File_read_all_begin_f08ts(fh, buf, count, datatype, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*), asynchronous :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_File_read_all_begin_c_f08ts(fh, buf, count, datatype, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*), asynchronous :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_File_read_all_end
  subroutine PMPI_File_read_all_end_f08ts(fh, buf, status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*) :: buf(..)
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_File_read_at
  subroutine PMPI_File_read_at_f08ts(fh, offset, buf, count, datatype, status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(8), intent(in) :: offset
    type(*) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_File_read_at_c_f08ts(fh, offset, buf, count, datatype, status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(8), intent(in) :: offset
    type(*) :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_File_read_at_all
  subroutine PMPI_File_read_at_all_f08ts(fh, offset, buf, count, datatype, status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(8), intent(in) :: offset
    type(*) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_File_read_at_all_c_f08ts(fh, offset, buf, count, datatype, status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(8), intent(in) :: offset
    type(*) :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_File_read_at_all_begin
  subroutine PMPI_File_read_at_all_begin_f08ts(fh, offset, buf, count, datatype, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(8), intent(in) :: offset
    type(*), asynchronous :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_File_read_at_all_begin_c_f08ts(fh, offset, buf, count, datatype, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(8), intent(in) :: offset
    type(*), asynchronous :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_File_read_at_all_end
  subroutine PMPI_File_read_at_all_end_f08ts(fh, buf, status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*) :: buf(..)
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_File_read_ordered
  subroutine PMPI_File_read_ordered_f08ts(fh, buf, count, datatype, status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_File_read_ordered_c_f08ts(fh, buf, count, datatype, status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*) :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_File_read_ordered_begin
  subroutine PMPI_File_read_ordered_begin_f08ts(fh, buf, count, datatype, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*), asynchronous :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_File_read_ordered_begin_c_f08ts(fh, buf, count, datatype, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*), asynchronous :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_File_read_ordered_end
  subroutine PMPI_File_read_ordered_end_f08ts(fh, buf, status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*) :: buf(..)
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_File_read_shared
  subroutine PMPI_File_read_shared_f08ts(fh, buf, count, datatype, status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_File_read_shared_c_f08ts(fh, buf, count, datatype, status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*) :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_File_seek
  subroutine PMPI_File_seek_f08(fh, offset, whence, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(8), intent(in) :: offset
    integer, intent(in) :: whence
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_File_seek_shared
  subroutine PMPI_File_seek_shared_f08(fh, offset, whence, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(8), intent(in) :: offset
    integer, intent(in) :: whence
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_File_set_atomicity
  subroutine PMPI_File_set_atomicity_f08(fh, flag, ierror)
    import
    type(MPI_File), intent(in) :: fh
    logical, intent(in) :: flag
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_File_set_errhandler
  subroutine PMPI_File_set_errhandler_f08(file, errhandler, ierror)
    import
    type(MPI_File), intent(in) :: file
    type(MPI_Errhandler), intent(in) :: errhandler
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_File_set_info
  subroutine PMPI_File_set_info_f08(fh, info, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(MPI_Info), intent(in) :: info
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_File_set_size
  subroutine PMPI_File_set_size_f08(fh, size, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(8), intent(in) :: size
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_File_set_view
  subroutine PMPI_File_set_view_f08(fh, disp, etype, filetype, datarep, info, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(8), intent(in) :: disp
    type(MPI_Datatype), intent(in) :: etype
    type(MPI_Datatype), intent(in) :: filetype
    character(len=*), intent(in) :: datarep
    type(MPI_Info), intent(in) :: info
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_File_sync
  subroutine PMPI_File_sync_f08(fh, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_File_write
  subroutine PMPI_File_write_f08ts(fh, buf, count, datatype, status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*), intent(in) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_File_write_c_f08ts(fh, buf, count, datatype, status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*), intent(in) :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_File_write_all
  subroutine PMPI_File_write_all_f08ts(fh, buf, count, datatype, status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*), intent(in) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_File_write_all_c_f08ts(fh, buf, count, datatype, status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*), intent(in) :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_File_write_all_begin
  subroutine PMPI_File_write_all_begin_f08ts(fh, buf, count, datatype, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*), asynchronous, intent(in) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_File_write_all_begin_c_f08ts(fh, buf, count, datatype, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*), asynchronous, intent(in) :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_File_write_all_end
  subroutine PMPI_File_write_all_end_f08ts(fh, buf, status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*), intent(in) :: buf(..)
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_File_write_at
  subroutine PMPI_File_write_at_f08ts(fh, offset, buf, count, datatype, status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(8), intent(in) :: offset
    type(*), intent(in) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_File_write_at_c_f08ts(fh, offset, buf, count, datatype, status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(8), intent(in) :: offset
    type(*), intent(in) :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_File_write_at_all
  subroutine PMPI_File_write_at_all_f08ts(fh, offset, buf, count, datatype, status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(8), intent(in) :: offset
    type(*), intent(in) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_File_write_at_all_c_f08ts(fh, offset, buf, count, datatype, status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(8), intent(in) :: offset
    type(*), intent(in) :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_File_write_at_all_begin
  subroutine PMPI_File_write_at_all_begin_f08ts(fh, offset, buf, count, datatype, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(8), intent(in) :: offset
    type(*), asynchronous, intent(in) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_File_write_at_all_begin_c_f08ts(fh, offset, buf, count, datatype, ierror)
    import
    type(MPI_File), intent(in) :: fh
    integer(8), intent(in) :: offset
    type(*), asynchronous, intent(in) :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_File_write_at_all_end
  subroutine PMPI_File_write_at_all_end_f08ts(fh, buf, status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*), intent(in) :: buf(..)
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_File_write_ordered
  subroutine PMPI_File_write_ordered_f08ts(fh, buf, count, datatype, status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*), intent(in) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_File_write_ordered_c_f08ts(fh, buf, count, datatype, status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*), intent(in) :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_File_write_ordered_begin
  subroutine PMPI_File_write_ordered_begin_f08ts(fh, buf, count, datatype, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*), asynchronous, intent(in) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_File_write_ordered_begin_c_f08ts(fh, buf, count, datatype, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*), asynchronous, intent(in) :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_File_write_ordered_end
  subroutine PMPI_File_write_ordered_end_f08ts(fh, buf, status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*), intent(in) :: buf(..)
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_File_write_shared
  subroutine PMPI_File_write_shared_f08ts(fh, buf, count, datatype, status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*), intent(in) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_File_write_shared_c_f08ts(fh, buf, count, datatype, status, ierror)
    import
    type(MPI_File), intent(in) :: fh
    type(*), intent(in) :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Finalize
  subroutine PMPI_Finalize_f08(ierror)
    import
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Finalized
  subroutine PMPI_Finalized_f08(flag, ierror)
    import
    logical :: flag
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Free_mem
  subroutine PMPI_Free_mem_f08ts(base, ierror)
    import
    type(*) :: base(..)
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Gather
  subroutine PMPI_Gather_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, root, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*) :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Gather_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, root, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*) :: recvbuf(..)
    integer(8), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Gather_init
  subroutine PMPI_Gather_init_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, root, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Gather_init_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, root, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Gatherv
  subroutine PMPI_Gatherv_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcounts, displs, recvtype, root, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*) :: recvbuf(..)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Gatherv_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcounts, displs, recvtype, root, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*) :: recvbuf(..)
    integer(8), intent(in) :: recvcounts(*)
    integer(8), intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Gatherv_init
  subroutine PMPI_Gatherv_init_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcounts, displs, recvtype, root, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Gatherv_init_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcounts, displs, recvtype, root, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: recvcounts(*)
    integer(8), intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Get
  subroutine PMPI_Get_f08ts(origin_addr, origin_count, origin_datatype, target_rank, target_disp, target_count, target_datatype, win, ierror)
    import
    type(*), asynchronous :: origin_addr(..)
    integer, intent(in) :: origin_count
    type(MPI_Datatype), intent(in) :: origin_datatype
    integer, intent(in) :: target_rank
    integer(8), intent(in) :: target_disp
    integer, intent(in) :: target_count
    type(MPI_Datatype), intent(in) :: target_datatype
    type(MPI_Win), intent(in) :: win
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Get_c_f08ts(origin_addr, origin_count, origin_datatype, target_rank, target_disp, target_count, target_datatype, win, ierror)
    import
    type(*), asynchronous :: origin_addr(..)
    integer(8), intent(in) :: origin_count
    type(MPI_Datatype), intent(in) :: origin_datatype
    integer, intent(in) :: target_rank
    integer(8), intent(in) :: target_disp
    integer(8), intent(in) :: target_count
    type(MPI_Datatype), intent(in) :: target_datatype
    type(MPI_Win), intent(in) :: win
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Get_accumulate
  subroutine PMPI_Get_accumulate_f08ts(origin_addr, origin_count, origin_datatype, result_addr, result_count, result_datatype, target_rank, target_disp, target_count, target_datatype, op, win, ierror)
    import
    type(*), asynchronous, intent(in) :: origin_addr(..)
    integer, intent(in) :: origin_count
    type(MPI_Datatype), intent(in) :: origin_datatype
    type(*), asynchronous :: result_addr(..)
    integer, intent(in) :: result_count
    type(MPI_Datatype), intent(in) :: result_datatype
    integer, intent(in) :: target_rank
    integer(8), intent(in) :: target_disp
    integer, intent(in) :: target_count
    type(MPI_Datatype), intent(in) :: target_datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Win), intent(in) :: win
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Get_accumulate_c_f08ts(origin_addr, origin_count, origin_datatype, result_addr, result_count, result_datatype, target_rank, target_disp, target_count, target_datatype, op, win, ierror)
    import
    type(*), asynchronous, intent(in) :: origin_addr(..)
    integer(8), intent(in) :: origin_count
    type(MPI_Datatype), intent(in) :: origin_datatype
    type(*), asynchronous :: result_addr(..)
    integer(8), intent(in) :: result_count
    type(MPI_Datatype), intent(in) :: result_datatype
    integer, intent(in) :: target_rank
    integer(8), intent(in) :: target_disp
    integer(8), intent(in) :: target_count
    type(MPI_Datatype), intent(in) :: target_datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Win), intent(in) :: win
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Get_address
  subroutine PMPI_Get_address_f08ts(location, address, ierror)
    import
    type(*), intent(in) :: location(..)
    integer(8) :: address
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Get_count
  subroutine PMPI_Get_count_f08(status, datatype, count, ierror)
    import
    type(MPI_Status), intent(in) :: status
    type(MPI_Datatype), intent(in) :: datatype
    integer :: count
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Get_count_c_f08(status, datatype, count, ierror)
    import
    type(MPI_Status), intent(in) :: status
    type(MPI_Datatype), intent(in) :: datatype
    integer(8) :: count
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Get_elements
  subroutine PMPI_Get_elements_f08(status, datatype, count, ierror)
    import
    type(MPI_Status), intent(in) :: status
    type(MPI_Datatype), intent(in) :: datatype
    integer :: count
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Get_elements_c_f08(status, datatype, count, ierror)
    import
    type(MPI_Status), intent(in) :: status
    type(MPI_Datatype), intent(in) :: datatype
    integer(8) :: count
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Get_elements_x
  subroutine PMPI_Get_elements_x_f08(status, datatype, count, ierror)
    import
    type(MPI_Status), intent(in) :: status
    type(MPI_Datatype), intent(in) :: datatype
    integer(8) :: count
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Get_hw_resource_info
  subroutine PMPI_Get_hw_resource_info_f08(hw_info, ierror)
    import
    type(MPI_Info) :: hw_info
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Get_library_version
  subroutine PMPI_Get_library_version_f08(version, resultlen, ierror)
    import
    character(len=*) :: version
    integer :: resultlen
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Get_processor_name
  subroutine PMPI_Get_processor_name_f08(name, resultlen, ierror)
    import
    character(len=*) :: name
    integer :: resultlen
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Get_version
  subroutine PMPI_Get_version_f08(version, subversion, ierror)
    import
    integer :: version
    integer :: subversion
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Graph_create
  subroutine PMPI_Graph_create_f08(comm_old, nnodes, index, edges, reorder, comm_graph, ierror)
    import
    type(MPI_Comm), intent(in) :: comm_old
    integer, intent(in) :: nnodes
    integer, intent(in) :: index(*)
    integer, intent(in) :: edges(*)
    logical, intent(in) :: reorder
    type(MPI_Comm) :: comm_graph
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Graph_get
  subroutine PMPI_Graph_get_f08(comm, maxindex, maxedges, index, edges, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer, intent(in) :: maxindex
    integer, intent(in) :: maxedges
    integer :: index(*)
    integer :: edges(*)
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Graph_map
  subroutine PMPI_Graph_map_f08(comm, nnodes, index, edges, newrank, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer, intent(in) :: nnodes
    integer, intent(in) :: index(*)
    integer, intent(in) :: edges(*)
    integer :: newrank
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Graph_neighbors
  subroutine PMPI_Graph_neighbors_f08(comm, rank, maxneighbors, neighbors, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer, intent(in) :: rank
    integer, intent(in) :: maxneighbors
    integer :: neighbors(*)
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Graph_neighbors_count
  subroutine PMPI_Graph_neighbors_count_f08(comm, rank, nneighbors, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer, intent(in) :: rank
    integer :: nneighbors
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Graphdims_get
  subroutine PMPI_Graphdims_get_f08(comm, nnodes, nedges, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer :: nnodes
    integer :: nedges
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Grequest_complete
  subroutine PMPI_Grequest_complete_f08(request, ierror)
    import
    type(MPI_Request), intent(in) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Grequest_start
  subroutine PMPI_Grequest_start_f08(query_fn, free_fn, cancel_fn, extra_state, request, ierror)
    import
    procedure(MPI_Grequest_query_function) :: query_fn
    procedure(MPI_Grequest_free_function) :: free_fn
    procedure(MPI_Grequest_cancel_function) :: cancel_fn
    integer(8), intent(in) :: extra_state
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Group_compare
  subroutine PMPI_Group_compare_f08(group1, group2, result, ierror)
    import
    type(MPI_Group), intent(in) :: group1
    type(MPI_Group), intent(in) :: group2
    integer :: result
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Group_difference
  subroutine PMPI_Group_difference_f08(group1, group2, newgroup, ierror)
    import
    type(MPI_Group), intent(in) :: group1
    type(MPI_Group), intent(in) :: group2
    type(MPI_Group) :: newgroup
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Group_excl
  subroutine PMPI_Group_excl_f08(group, n, ranks, newgroup, ierror)
    import
    type(MPI_Group), intent(in) :: group
    integer, intent(in) :: n
    integer, intent(in) :: ranks(*)
    type(MPI_Group) :: newgroup
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Group_free
  subroutine PMPI_Group_free_f08(group, ierror)
    import
    type(MPI_Group) :: group
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Group_from_session_pset
  subroutine PMPI_Group_from_session_pset_f08(session, pset_name, newgroup, ierror)
    import
    type(MPI_Session), intent(in) :: session
    character(len=*), intent(in) :: pset_name
    type(MPI_Group) :: newgroup
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Group_incl
  subroutine PMPI_Group_incl_f08(group, n, ranks, newgroup, ierror)
    import
    type(MPI_Group), intent(in) :: group
    integer, intent(in) :: n
    integer, intent(in) :: ranks(*)
    type(MPI_Group) :: newgroup
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Group_intersection
  subroutine PMPI_Group_intersection_f08(group1, group2, newgroup, ierror)
    import
    type(MPI_Group), intent(in) :: group1
    type(MPI_Group), intent(in) :: group2
    type(MPI_Group) :: newgroup
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Group_range_excl
  subroutine PMPI_Group_range_excl_f08(group, n, ranges, newgroup, ierror)
    import
    type(MPI_Group), intent(in) :: group
    integer, intent(in) :: n
    integer, intent(in) :: ranges(3,*)
    type(MPI_Group) :: newgroup
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Group_range_incl
  subroutine PMPI_Group_range_incl_f08(group, n, ranges, newgroup, ierror)
    import
    type(MPI_Group), intent(in) :: group
    integer, intent(in) :: n
    integer, intent(in) :: ranges(3,*)
    type(MPI_Group) :: newgroup
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Group_rank
  subroutine PMPI_Group_rank_f08(group, rank, ierror)
    import
    type(MPI_Group), intent(in) :: group
    integer :: rank
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Group_size
  subroutine PMPI_Group_size_f08(group, size, ierror)
    import
    type(MPI_Group), intent(in) :: group
    integer :: size
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Group_translate_ranks
  subroutine PMPI_Group_translate_ranks_f08(group1, n, ranks1, group2, ranks2, ierror)
    import
    type(MPI_Group), intent(in) :: group1
    integer, intent(in) :: n
    integer, intent(in) :: ranks1(*)
    type(MPI_Group), intent(in) :: group2
    integer :: ranks2(*)
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Group_union
  subroutine PMPI_Group_union_f08(group1, group2, newgroup, ierror)
    import
    type(MPI_Group), intent(in) :: group1
    type(MPI_Group), intent(in) :: group2
    type(MPI_Group) :: newgroup
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Iallgather
  subroutine PMPI_Iallgather_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Iallgather_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Iallgatherv
  subroutine PMPI_Iallgatherv_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcounts, displs, recvtype, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Iallgatherv_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcounts, displs, recvtype, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: recvcounts(*)
    integer(8), intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Iallreduce
  subroutine PMPI_Iallreduce_f08ts(sendbuf, recvbuf, count, datatype, op, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Iallreduce_c_f08ts(sendbuf, recvbuf, count, datatype, op, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Ialltoall
  subroutine PMPI_Ialltoall_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Ialltoall_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Ialltoallv
  subroutine PMPI_Ialltoallv_f08ts(sendbuf, sendcounts, sdispls, sendtype, recvbuf, recvcounts, rdispls, recvtype, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcounts(*)
    integer, intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Ialltoallv_c_f08ts(sendbuf, sendcounts, sdispls, sendtype, recvbuf, recvcounts, rdispls, recvtype, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcounts(*)
    integer(8), intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: recvcounts(*)
    integer(8), intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Ialltoallw
  subroutine PMPI_Ialltoallw_f08ts(sendbuf, sendcounts, sdispls, sendtypes, recvbuf, recvcounts, rdispls, recvtypes, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcounts(*)
    integer, intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtypes(*)
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtypes(*)
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Ialltoallw_c_f08ts(sendbuf, sendcounts, sdispls, sendtypes, recvbuf, recvcounts, rdispls, recvtypes, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcounts(*)
    integer(8), intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtypes(*)
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: recvcounts(*)
    integer(8), intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtypes(*)
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Ibarrier
  subroutine PMPI_Ibarrier_f08(comm, request, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Ibcast
  subroutine PMPI_Ibcast_f08ts(buffer, count, datatype, root, comm, request, ierror)
    import
    type(*), asynchronous :: buffer(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Ibcast_c_f08ts(buffer, count, datatype, root, comm, request, ierror)
    import
    type(*), asynchronous :: buffer(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Ibsend
  subroutine PMPI_Ibsend_f08ts(buf, count, datatype, dest, tag, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Ibsend_c_f08ts(buf, count, datatype, dest, tag, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Iexscan
  subroutine PMPI_Iexscan_f08ts(sendbuf, recvbuf, count, datatype, op, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Iexscan_c_f08ts(sendbuf, recvbuf, count, datatype, op, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Igather
  subroutine PMPI_Igather_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, root, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Igather_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, root, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Igatherv
  subroutine PMPI_Igatherv_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcounts, displs, recvtype, root, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Igatherv_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcounts, displs, recvtype, root, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: recvcounts(*)
    integer(8), intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Improbe
  subroutine PMPI_Improbe_f08(source, tag, comm, flag, message, status, ierror)
    import
    integer, intent(in) :: source
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    logical :: flag
    type(MPI_Message) :: message
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Imrecv
  subroutine PMPI_Imrecv_f08ts(buf, count, datatype, message, request, ierror)
    import
    type(*), asynchronous :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Message) :: message
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Imrecv_c_f08ts(buf, count, datatype, message, request, ierror)
    import
    type(*), asynchronous :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Message) :: message
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Ineighbor_allgather
  subroutine PMPI_Ineighbor_allgather_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Ineighbor_allgather_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Ineighbor_allgatherv
  subroutine PMPI_Ineighbor_allgatherv_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcounts, displs, recvtype, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Ineighbor_allgatherv_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcounts, displs, recvtype, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: recvcounts(*)
    integer(8), intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Ineighbor_alltoall
  subroutine PMPI_Ineighbor_alltoall_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Ineighbor_alltoall_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Ineighbor_alltoallv
  subroutine PMPI_Ineighbor_alltoallv_f08ts(sendbuf, sendcounts, sdispls, sendtype, recvbuf, recvcounts, rdispls, recvtype, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcounts(*)
    integer, intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Ineighbor_alltoallv_c_f08ts(sendbuf, sendcounts, sdispls, sendtype, recvbuf, recvcounts, rdispls, recvtype, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcounts(*)
    integer(8), intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: recvcounts(*)
    integer(8), intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Ineighbor_alltoallw
  subroutine PMPI_Ineighbor_alltoallw_f08ts(sendbuf, sendcounts, sdispls, sendtypes, recvbuf, recvcounts, rdispls, recvtypes, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcounts(*)
    integer(8), intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtypes(*)
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcounts(*)
    integer(8), intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtypes(*)
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Ineighbor_alltoallw_c_f08ts(sendbuf, sendcounts, sdispls, sendtypes, recvbuf, recvcounts, rdispls, recvtypes, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcounts(*)
    integer(8), intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtypes(*)
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: recvcounts(*)
    integer(8), intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtypes(*)
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Info_create
  subroutine PMPI_Info_create_f08(info, ierror)
    import
    type(MPI_Info) :: info
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Info_create_env
  subroutine PMPI_Info_create_env_f08(info, ierror)
    import
    type(MPI_Info) :: info
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Info_delete
  subroutine PMPI_Info_delete_f08(info, key, ierror)
    import
    type(MPI_Info), intent(in) :: info
    character(len=*), intent(in) :: key
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Info_dup
  subroutine PMPI_Info_dup_f08(info, newinfo, ierror)
    import
    type(MPI_Info), intent(in) :: info
    type(MPI_Info) :: newinfo
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Info_free
  subroutine PMPI_Info_free_f08(info, ierror)
    import
    type(MPI_Info) :: info
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Info_get
  subroutine PMPI_Info_get_f08(info, key, valuelen, value, flag, ierror)
    import
    type(MPI_Info), intent(in) :: info
    character(len=*), intent(in) :: key
    integer, intent(in) :: valuelen
    character(len=*) :: value
    logical :: flag
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Info_get_nkeys
  subroutine PMPI_Info_get_nkeys_f08(info, nkeys, ierror)
    import
    type(MPI_Info), intent(in) :: info
    integer :: nkeys
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Info_get_nthkey
  subroutine PMPI_Info_get_nthkey_f08(info, n, key, ierror)
    import
    type(MPI_Info), intent(in) :: info
    integer, intent(in) :: n
    character(len=*) :: key
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Info_get_string
  subroutine PMPI_Info_get_string_f08(info, key, buflen, value, flag, ierror)
    import
    type(MPI_Info), intent(in) :: info
    character(len=*), intent(in) :: key
    integer :: buflen
    character(len=*) :: value
    logical :: flag
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Info_get_valuelen
  subroutine PMPI_Info_get_valuelen_f08(info, key, valuelen, flag, ierror)
    import
    type(MPI_Info), intent(in) :: info
    character(len=*), intent(in) :: key
    integer :: valuelen
    logical :: flag
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Info_set
  subroutine PMPI_Info_set_f08(info, key, value, ierror)
    import
    type(MPI_Info), intent(in) :: info
    character(len=*), intent(in) :: key
    character(len=*), intent(in) :: value
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Init
  subroutine PMPI_Init_f08(ierror)
    import
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Init_thread
  subroutine PMPI_Init_thread_f08(required, provided, ierror)
    import
    integer, intent(in) :: required
    integer :: provided
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Initialized
  subroutine PMPI_Initialized_f08(flag, ierror)
    import
    logical :: flag
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Intercomm_create
  subroutine PMPI_Intercomm_create_f08(local_comm, local_leader, peer_comm, remote_leader, tag, newintercomm, ierror)
    import
    type(MPI_Comm), intent(in) :: local_comm
    integer, intent(in) :: local_leader
    type(MPI_Comm), intent(in) :: peer_comm
    integer, intent(in) :: remote_leader
    integer, intent(in) :: tag
    type(MPI_Comm) :: newintercomm
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Intercomm_create_from_groups
  subroutine PMPI_Intercomm_create_from_groups_f08(local_group, local_leader, remote_group, remote_leader, stringtag, info, errhandler, newintercomm, ierror)
    import
    type(MPI_Group), intent(in) :: local_group
    integer, intent(in) :: local_leader
    type(MPI_Group), intent(in) :: remote_group
    integer, intent(in) :: remote_leader
    character(len=*), intent(in) :: stringtag
    type(MPI_Info), intent(in) :: info
    type(MPI_Errhandler), intent(in) :: errhandler
    type(MPI_Comm) :: newintercomm
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Intercomm_merge
  subroutine PMPI_Intercomm_merge_f08(intercomm, high, newintracomm, ierror)
    import
    type(MPI_Comm), intent(in) :: intercomm
    logical, intent(in) :: high
    type(MPI_Comm) :: newintracomm
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Iprobe
  subroutine PMPI_Iprobe_f08(source, tag, comm, flag, status, ierror)
    import
    integer, intent(in) :: source
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    logical :: flag
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Irecv
  subroutine PMPI_Irecv_f08ts(buf, count, datatype, source, tag, comm, request, ierror)
    import
    type(*), asynchronous :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: source
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Irecv_c_f08ts(buf, count, datatype, source, tag, comm, request, ierror)
    import
    type(*), asynchronous :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: source
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Ireduce
  subroutine PMPI_Ireduce_f08ts(sendbuf, recvbuf, count, datatype, op, root, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Ireduce_c_f08ts(sendbuf, recvbuf, count, datatype, op, root, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Ireduce_scatter
  subroutine PMPI_Ireduce_scatter_f08ts(sendbuf, recvbuf, recvcounts, datatype, op, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcounts(*)
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Ireduce_scatter_c_f08ts(sendbuf, recvbuf, recvcounts, datatype, op, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: recvcounts(*)
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Ireduce_scatter_block
  subroutine PMPI_Ireduce_scatter_block_f08ts(sendbuf, recvbuf, recvcount, datatype, op, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Ireduce_scatter_block_c_f08ts(sendbuf, recvbuf, recvcount, datatype, op, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Irsend
  subroutine PMPI_Irsend_f08ts(buf, count, datatype, dest, tag, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Irsend_c_f08ts(buf, count, datatype, dest, tag, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Is_thread_main
  subroutine PMPI_Is_thread_main_f08(flag, ierror)
    import
    logical :: flag
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Iscan
  subroutine PMPI_Iscan_f08ts(sendbuf, recvbuf, count, datatype, op, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Iscan_c_f08ts(sendbuf, recvbuf, count, datatype, op, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Iscatter
  subroutine PMPI_Iscatter_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, root, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Iscatter_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, root, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Iscatterv
  subroutine PMPI_Iscatterv_f08ts(sendbuf, sendcounts, displs, sendtype, recvbuf, recvcount, recvtype, root, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcounts(*)
    integer, intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Iscatterv_c_f08ts(sendbuf, sendcounts, displs, sendtype, recvbuf, recvcount, recvtype, root, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcounts(*)
    integer(8), intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Isend
  subroutine PMPI_Isend_f08ts(buf, count, datatype, dest, tag, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Isend_c_f08ts(buf, count, datatype, dest, tag, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Isendrecv
  subroutine PMPI_Isendrecv_f08ts(sendbuf, sendcount, sendtype, dest, sendtag, recvbuf, recvcount, recvtype, source, recvtag, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    integer, intent(in) :: dest
    integer, intent(in) :: sendtag
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: source
    integer, intent(in) :: recvtag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Isendrecv_c_f08ts(sendbuf, sendcount, sendtype, dest, sendtag, recvbuf, recvcount, recvtype, source, recvtag, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    integer, intent(in) :: dest
    integer, intent(in) :: sendtag
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: source
    integer, intent(in) :: recvtag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Isendrecv_replace
  subroutine PMPI_Isendrecv_replace_f08ts(buf, count, datatype, dest, sendtag, source, recvtag, comm, request, ierror)
    import
    type(*), asynchronous :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: sendtag
    integer, intent(in) :: source
    integer, intent(in) :: recvtag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Isendrecv_replace_c_f08ts(buf, count, datatype, dest, sendtag, source, recvtag, comm, request, ierror)
    import
    type(*), asynchronous :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: sendtag
    integer, intent(in) :: source
    integer, intent(in) :: recvtag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Issend
  subroutine PMPI_Issend_f08ts(buf, count, datatype, dest, tag, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Issend_c_f08ts(buf, count, datatype, dest, tag, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Lookup_name
  subroutine PMPI_Lookup_name_f08(service_name, info, port_name, ierror)
    import
    character(len=*), intent(in) :: service_name
    type(MPI_Info), intent(in) :: info
    character(len=*) :: port_name
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Mprobe
  subroutine PMPI_Mprobe_f08(source, tag, comm, message, status, ierror)
    import
    integer, intent(in) :: source
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Message) :: message
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Mrecv
  subroutine PMPI_Mrecv_f08ts(buf, count, datatype, message, status, ierror)
    import
    type(*) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Message) :: message
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Mrecv_c_f08ts(buf, count, datatype, message, status, ierror)
    import
    type(*) :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Message) :: message
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Neighbor_allgather
  subroutine PMPI_Neighbor_allgather_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*) :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Neighbor_allgather_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*) :: recvbuf(..)
    integer(8), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Neighbor_allgather_init
  subroutine PMPI_Neighbor_allgather_init_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Neighbor_allgather_init_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Neighbor_allgatherv
  subroutine PMPI_Neighbor_allgatherv_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcounts, displs, recvtype, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*) :: recvbuf(..)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Neighbor_allgatherv_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcounts, displs, recvtype, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*) :: recvbuf(..)
    integer(8), intent(in) :: recvcounts(*)
    integer(8), intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Neighbor_allgatherv_init
  subroutine PMPI_Neighbor_allgatherv_init_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcounts, displs, recvtype, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Neighbor_allgatherv_init_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcounts, displs, recvtype, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: recvcounts(*)
    integer(8), intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Neighbor_alltoall
  subroutine PMPI_Neighbor_alltoall_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*) :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Neighbor_alltoall_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*) :: recvbuf(..)
    integer(8), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Neighbor_alltoall_init
  subroutine PMPI_Neighbor_alltoall_init_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Neighbor_alltoall_init_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Neighbor_alltoallv
  subroutine PMPI_Neighbor_alltoallv_f08ts(sendbuf, sendcounts, sdispls, sendtype, recvbuf, recvcounts, rdispls, recvtype, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcounts(*)
    integer, intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtype
    type(*) :: recvbuf(..)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Neighbor_alltoallv_c_f08ts(sendbuf, sendcounts, sdispls, sendtype, recvbuf, recvcounts, rdispls, recvtype, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcounts(*)
    integer(8), intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtype
    type(*) :: recvbuf(..)
    integer(8), intent(in) :: recvcounts(*)
    integer(8), intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Neighbor_alltoallv_init
  subroutine PMPI_Neighbor_alltoallv_init_f08ts(sendbuf, sendcounts, sdispls, sendtype, recvbuf, recvcounts, rdispls, recvtype, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcounts(*)
    integer, intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcounts(*)
    integer, intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Neighbor_alltoallv_init_c_f08ts(sendbuf, sendcounts, sdispls, sendtype, recvbuf, recvcounts, rdispls, recvtype, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcounts(*)
    integer(8), intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: recvcounts(*)
    integer(8), intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtype
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Neighbor_alltoallw
  subroutine PMPI_Neighbor_alltoallw_f08ts(sendbuf, sendcounts, sdispls, sendtypes, recvbuf, recvcounts, rdispls, recvtypes, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcounts(*)
    integer(8), intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtypes(*)
    type(*) :: recvbuf(..)
    integer, intent(in) :: recvcounts(*)
    integer(8), intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtypes(*)
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Neighbor_alltoallw_c_f08ts(sendbuf, sendcounts, sdispls, sendtypes, recvbuf, recvcounts, rdispls, recvtypes, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcounts(*)
    integer(8), intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtypes(*)
    type(*) :: recvbuf(..)
    integer(8), intent(in) :: recvcounts(*)
    integer(8), intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtypes(*)
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Neighbor_alltoallw_init
  subroutine PMPI_Neighbor_alltoallw_init_f08ts(sendbuf, sendcounts, sdispls, sendtypes, recvbuf, recvcounts, rdispls, recvtypes, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcounts(*)
    integer(8), intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtypes(*)
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcounts(*)
    integer(8), intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtypes(*)
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Neighbor_alltoallw_init_c_f08ts(sendbuf, sendcounts, sdispls, sendtypes, recvbuf, recvcounts, rdispls, recvtypes, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcounts(*)
    integer(8), intent(in) :: sdispls(*)
    type(MPI_Datatype), intent(in) :: sendtypes(*)
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: recvcounts(*)
    integer(8), intent(in) :: rdispls(*)
    type(MPI_Datatype), intent(in) :: recvtypes(*)
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Op_commutative
  subroutine PMPI_Op_commutative_f08(op, commute, ierror)
    import
    type(MPI_Op), intent(in) :: op
    logical :: commute
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Op_create
  subroutine PMPI_Op_create_f08(user_fn, commute, op, ierror)
    import
    procedure(MPI_User_function) :: user_fn
    logical, intent(in) :: commute
    type(MPI_Op) :: op
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Op_create_c
  subroutine PMPI_Op_create_c_f08(user_fn, commute, op, ierror)
    import
    procedure(MPI_User_function_c) :: user_fn
    logical, intent(in) :: commute
    type(MPI_Op) :: op
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Op_free
  subroutine PMPI_Op_free_f08(op, ierror)
    import
    type(MPI_Op) :: op
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Open_port
  subroutine PMPI_Open_port_f08(info, port_name, ierror)
    import
    type(MPI_Info), intent(in) :: info
    character(len=*) :: port_name
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Pack
  subroutine PMPI_Pack_f08ts(inbuf, incount, datatype, outbuf, outsize, position, comm, ierror)
    import
    type(*), intent(in) :: inbuf(..)
    integer, intent(in) :: incount
    type(MPI_Datatype), intent(in) :: datatype
    type(*) :: outbuf(..)
    integer, intent(in) :: outsize
    integer :: position
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Pack_c_f08ts(inbuf, incount, datatype, outbuf, outsize, position, comm, ierror)
    import
    type(*), intent(in) :: inbuf(..)
    integer(8), intent(in) :: incount
    type(MPI_Datatype), intent(in) :: datatype
    type(*) :: outbuf(..)
    integer(8), intent(in) :: outsize
    integer(8) :: position
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Pack_external
  subroutine PMPI_Pack_external_f08ts(datarep, inbuf, incount, datatype, outbuf, outsize, position, ierror)
    import
    character(len=*), intent(in) :: datarep
    type(*), intent(in) :: inbuf(..)
    integer, intent(in) :: incount
    type(MPI_Datatype), intent(in) :: datatype
    type(*) :: outbuf(..)
    integer(8), intent(in) :: outsize
    integer(8) :: position
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Pack_external_c_f08ts(datarep, inbuf, incount, datatype, outbuf, outsize, position, ierror)
    import
    character(len=*), intent(in) :: datarep
    type(*), intent(in) :: inbuf(..)
    integer(8), intent(in) :: incount
    type(MPI_Datatype), intent(in) :: datatype
    type(*) :: outbuf(..)
    integer(8), intent(in) :: outsize
    integer(8) :: position
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Pack_external_size
  subroutine PMPI_Pack_external_size_f08(datarep, incount, datatype, size, ierror)
    import
    character(len=*), intent(in) :: datarep
    integer, intent(in) :: incount
    type(MPI_Datatype), intent(in) :: datatype
    integer(8) :: size
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Pack_external_size_c_f08(datarep, incount, datatype, size, ierror)
    import
    character(len=*), intent(in) :: datarep
    integer(8), intent(in) :: incount
    type(MPI_Datatype), intent(in) :: datatype
    integer(8) :: size
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Pack_size
  subroutine PMPI_Pack_size_f08(incount, datatype, comm, size, ierror)
    import
    integer, intent(in) :: incount
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Comm), intent(in) :: comm
    integer :: size
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Pack_size_c_f08(incount, datatype, comm, size, ierror)
    import
    integer(8), intent(in) :: incount
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Comm), intent(in) :: comm
    integer(8) :: size
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Parrived
  subroutine PMPI_Parrived_f08(request, partition, flag, ierror)
    import
    type(MPI_Request), intent(in) :: request
    integer, intent(in) :: partition
    logical :: flag
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Pcontrol
  subroutine PMPI_Pcontrol_f08(level)
    import
    integer, intent(in) :: level
  end subroutine
end interface
interface PMPI_Pready
  subroutine PMPI_Pready_f08(partition, request, ierror)
    import
    integer, intent(in) :: partition
    type(MPI_Request), intent(in) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Pready_list
  subroutine PMPI_Pready_list_f08(length, array_of_partitions, request, ierror)
    import
    integer, intent(in) :: length
    integer, intent(in) :: array_of_partitions(*)
    type(MPI_Request), intent(in) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Pready_range
  subroutine PMPI_Pready_range_f08(partition_low, partition_high, request, ierror)
    import
    integer, intent(in) :: partition_low
    integer, intent(in) :: partition_high
    type(MPI_Request), intent(in) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Precv_init
  subroutine PMPI_Precv_init_f08ts(buf, partitions, count, datatype, source, tag, comm, info, request, ierror)
    import
    type(*), asynchronous :: buf(..)
    integer, intent(in) :: partitions
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: source
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Probe
  subroutine PMPI_Probe_f08(source, tag, comm, status, ierror)
    import
    integer, intent(in) :: source
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Psend_init
  subroutine PMPI_Psend_init_f08ts(buf, partitions, count, datatype, dest, tag, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: buf(..)
    integer, intent(in) :: partitions
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Publish_name
  subroutine PMPI_Publish_name_f08(service_name, info, port_name, ierror)
    import
    character(len=*), intent(in) :: service_name
    type(MPI_Info), intent(in) :: info
    character(len=*), intent(in) :: port_name
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Put
  subroutine PMPI_Put_f08ts(origin_addr, origin_count, origin_datatype, target_rank, target_disp, target_count, target_datatype, win, ierror)
    import
    type(*), asynchronous, intent(in) :: origin_addr(..)
    integer, intent(in) :: origin_count
    type(MPI_Datatype), intent(in) :: origin_datatype
    integer, intent(in) :: target_rank
    integer(8), intent(in) :: target_disp
    integer, intent(in) :: target_count
    type(MPI_Datatype), intent(in) :: target_datatype
    type(MPI_Win), intent(in) :: win
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Put_c_f08ts(origin_addr, origin_count, origin_datatype, target_rank, target_disp, target_count, target_datatype, win, ierror)
    import
    type(*), asynchronous, intent(in) :: origin_addr(..)
    integer(8), intent(in) :: origin_count
    type(MPI_Datatype), intent(in) :: origin_datatype
    integer, intent(in) :: target_rank
    integer(8), intent(in) :: target_disp
    integer(8), intent(in) :: target_count
    type(MPI_Datatype), intent(in) :: target_datatype
    type(MPI_Win), intent(in) :: win
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Query_thread
  subroutine PMPI_Query_thread_f08(provided, ierror)
    import
    integer :: provided
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Raccumulate
  subroutine PMPI_Raccumulate_f08ts(origin_addr, origin_count, origin_datatype, target_rank, target_disp, target_count, target_datatype, op, win, request, ierror)
    import
    type(*), asynchronous, intent(in) :: origin_addr(..)
    integer, intent(in) :: origin_count
    type(MPI_Datatype), intent(in) :: origin_datatype
    integer, intent(in) :: target_rank
    integer(8), intent(in) :: target_disp
    integer, intent(in) :: target_count
    type(MPI_Datatype), intent(in) :: target_datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Win), intent(in) :: win
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Raccumulate_c_f08ts(origin_addr, origin_count, origin_datatype, target_rank, target_disp, target_count, target_datatype, op, win, request, ierror)
    import
    type(*), asynchronous, intent(in) :: origin_addr(..)
    integer(8), intent(in) :: origin_count
    type(MPI_Datatype), intent(in) :: origin_datatype
    integer, intent(in) :: target_rank
    integer(8), intent(in) :: target_disp
    integer(8), intent(in) :: target_count
    type(MPI_Datatype), intent(in) :: target_datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Win), intent(in) :: win
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Recv
  subroutine PMPI_Recv_f08ts(buf, count, datatype, source, tag, comm, status, ierror)
    import
    type(*) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: source
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Recv_c_f08ts(buf, count, datatype, source, tag, comm, status, ierror)
    import
    type(*) :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: source
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Recv_init
  subroutine PMPI_Recv_init_f08ts(buf, count, datatype, source, tag, comm, request, ierror)
    import
    type(*), asynchronous :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: source
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Recv_init_c_f08ts(buf, count, datatype, source, tag, comm, request, ierror)
    import
    type(*), asynchronous :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: source
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Reduce
  subroutine PMPI_Reduce_f08ts(sendbuf, recvbuf, count, datatype, op, root, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    type(*) :: recvbuf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Reduce_c_f08ts(sendbuf, recvbuf, count, datatype, op, root, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    type(*) :: recvbuf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Reduce_init
  subroutine PMPI_Reduce_init_f08ts(sendbuf, recvbuf, count, datatype, op, root, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Reduce_init_c_f08ts(sendbuf, recvbuf, count, datatype, op, root, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Reduce_local
  subroutine PMPI_Reduce_local_f08ts(inbuf, inoutbuf, count, datatype, op, ierror)
    import
    type(*), intent(in) :: inbuf(..)
    type(*) :: inoutbuf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Reduce_local_c_f08ts(inbuf, inoutbuf, count, datatype, op, ierror)
    import
    type(*), intent(in) :: inbuf(..)
    type(*) :: inoutbuf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Reduce_scatter
  subroutine PMPI_Reduce_scatter_f08ts(sendbuf, recvbuf, recvcounts, datatype, op, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    type(*) :: recvbuf(..)
    integer, intent(in) :: recvcounts(*)
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Reduce_scatter_c_f08ts(sendbuf, recvbuf, recvcounts, datatype, op, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    type(*) :: recvbuf(..)
    integer(8), intent(in) :: recvcounts(*)
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Reduce_scatter_block
  subroutine PMPI_Reduce_scatter_block_f08ts(sendbuf, recvbuf, recvcount, datatype, op, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    type(*) :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Reduce_scatter_block_c_f08ts(sendbuf, recvbuf, recvcount, datatype, op, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    type(*) :: recvbuf(..)
    integer(8), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Reduce_scatter_block_init
  subroutine PMPI_Reduce_scatter_block_init_f08ts(sendbuf, recvbuf, recvcount, datatype, op, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Reduce_scatter_block_init_c_f08ts(sendbuf, recvbuf, recvcount, datatype, op, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Reduce_scatter_init
  subroutine PMPI_Reduce_scatter_init_f08ts(sendbuf, recvbuf, recvcounts, datatype, op, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcounts(*)
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Reduce_scatter_init_c_f08ts(sendbuf, recvbuf, recvcounts, datatype, op, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: recvcounts(*)
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Register_datarep
  subroutine PMPI_Register_datarep_f08(datarep, read_conversion_fn, write_conversion_fn, dtype_file_extent_fn, extra_state, ierror)
    import
    character(len=*), intent(in) :: datarep
    procedure(MPI_Datarep_conversion_function) :: read_conversion_fn
    procedure(MPI_Datarep_conversion_function) :: write_conversion_fn
    procedure(MPI_Datarep_extent_function) :: dtype_file_extent_fn
    integer(8), intent(in) :: extra_state
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Register_datarep_c
  subroutine PMPI_Register_datarep_c_f08(datarep, read_conversion_fn, write_conversion_fn, dtype_file_extent_fn, extra_state, ierror)
    import
    character(len=*), intent(in) :: datarep
    procedure(MPI_Datarep_conversion_function_c) :: read_conversion_fn
    procedure(MPI_Datarep_conversion_function_c) :: write_conversion_fn
    procedure(MPI_Datarep_extent_function) :: dtype_file_extent_fn
    integer(8), intent(in) :: extra_state
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Remove_error_class
  subroutine PMPI_Remove_error_class_f08(errorclass, ierror)
    import
    integer, intent(in) :: errorclass
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Remove_error_code
  subroutine PMPI_Remove_error_code_f08(errorcode, ierror)
    import
    integer, intent(in) :: errorcode
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Remove_error_string
  subroutine PMPI_Remove_error_string_f08(errorcode, ierror)
    import
    integer, intent(in) :: errorcode
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Request_free
  subroutine PMPI_Request_free_f08(request, ierror)
    import
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Request_get_status
  subroutine PMPI_Request_get_status_f08(request, flag, status, ierror)
    import
    type(MPI_Request), intent(in) :: request
    logical :: flag
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Request_get_status_all
  subroutine PMPI_Request_get_status_all_f08(count, array_of_requests, flag, array_of_statuses, ierror)
    import
    integer, intent(in) :: count
    type(MPI_Request), intent(in) :: array_of_requests(*)
    logical :: flag
    type(MPI_Status) :: array_of_statuses(*)
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Request_get_status_any
  subroutine PMPI_Request_get_status_any_f08(count, array_of_requests, index, flag, status, ierror)
    import
    integer, intent(in) :: count
    type(MPI_Request), intent(in) :: array_of_requests(*)
    integer :: index
    logical :: flag
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Request_get_status_some
  subroutine PMPI_Request_get_status_some_f08(incount, array_of_requests, outcount, array_of_indices, array_of_statuses, ierror)
    import
    integer, intent(in) :: incount
    type(MPI_Request), intent(in) :: array_of_requests(*)
    integer :: outcount
    integer :: array_of_indices(*)
    type(MPI_Status) :: array_of_statuses(*)
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Rget
  subroutine PMPI_Rget_f08ts(origin_addr, origin_count, origin_datatype, target_rank, target_disp, target_count, target_datatype, win, request, ierror)
    import
    type(*), asynchronous :: origin_addr(..)
    integer, intent(in) :: origin_count
    type(MPI_Datatype), intent(in) :: origin_datatype
    integer, intent(in) :: target_rank
    integer(8), intent(in) :: target_disp
    integer, intent(in) :: target_count
    type(MPI_Datatype), intent(in) :: target_datatype
    type(MPI_Win), intent(in) :: win
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Rget_c_f08ts(origin_addr, origin_count, origin_datatype, target_rank, target_disp, target_count, target_datatype, win, request, ierror)
    import
    type(*), asynchronous :: origin_addr(..)
    integer(8), intent(in) :: origin_count
    type(MPI_Datatype), intent(in) :: origin_datatype
    integer, intent(in) :: target_rank
    integer(8), intent(in) :: target_disp
    integer(8), intent(in) :: target_count
    type(MPI_Datatype), intent(in) :: target_datatype
    type(MPI_Win), intent(in) :: win
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Rget_accumulate
  subroutine PMPI_Rget_accumulate_f08ts(origin_addr, origin_count, origin_datatype, result_addr, result_count, result_datatype, target_rank, target_disp, target_count, target_datatype, op, win, request, ierror)
    import
    type(*), asynchronous, intent(in) :: origin_addr(..)
    integer, intent(in) :: origin_count
    type(MPI_Datatype), intent(in) :: origin_datatype
    type(*), asynchronous :: result_addr(..)
    integer, intent(in) :: result_count
    type(MPI_Datatype), intent(in) :: result_datatype
    integer, intent(in) :: target_rank
    integer(8), intent(in) :: target_disp
    integer, intent(in) :: target_count
    type(MPI_Datatype), intent(in) :: target_datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Win), intent(in) :: win
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Rget_accumulate_c_f08ts(origin_addr, origin_count, origin_datatype, result_addr, result_count, result_datatype, target_rank, target_disp, target_count, target_datatype, op, win, request, ierror)
    import
    type(*), asynchronous, intent(in) :: origin_addr(..)
    integer(8), intent(in) :: origin_count
    type(MPI_Datatype), intent(in) :: origin_datatype
    type(*), asynchronous :: result_addr(..)
    integer(8), intent(in) :: result_count
    type(MPI_Datatype), intent(in) :: result_datatype
    integer, intent(in) :: target_rank
    integer(8), intent(in) :: target_disp
    integer(8), intent(in) :: target_count
    type(MPI_Datatype), intent(in) :: target_datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Win), intent(in) :: win
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Rput
  subroutine PMPI_Rput_f08ts(origin_addr, origin_count, origin_datatype, target_rank, target_disp, target_count, target_datatype, win, request, ierror)
    import
    type(*), asynchronous, intent(in) :: origin_addr(..)
    integer, intent(in) :: origin_count
    type(MPI_Datatype), intent(in) :: origin_datatype
    integer, intent(in) :: target_rank
    integer(8), intent(in) :: target_disp
    integer, intent(in) :: target_count
    type(MPI_Datatype), intent(in) :: target_datatype
    type(MPI_Win), intent(in) :: win
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Rput_c_f08ts(origin_addr, origin_count, origin_datatype, target_rank, target_disp, target_count, target_datatype, win, request, ierror)
    import
    type(*), asynchronous, intent(in) :: origin_addr(..)
    integer(8), intent(in) :: origin_count
    type(MPI_Datatype), intent(in) :: origin_datatype
    integer, intent(in) :: target_rank
    integer(8), intent(in) :: target_disp
    integer(8), intent(in) :: target_count
    type(MPI_Datatype), intent(in) :: target_datatype
    type(MPI_Win), intent(in) :: win
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Rsend
  subroutine PMPI_Rsend_f08ts(buf, count, datatype, dest, tag, comm, ierror)
    import
    type(*), intent(in) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Rsend_c_f08ts(buf, count, datatype, dest, tag, comm, ierror)
    import
    type(*), intent(in) :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Rsend_init
  subroutine PMPI_Rsend_init_f08ts(buf, count, datatype, dest, tag, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Rsend_init_c_f08ts(buf, count, datatype, dest, tag, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Scan
  subroutine PMPI_Scan_f08ts(sendbuf, recvbuf, count, datatype, op, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    type(*) :: recvbuf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Scan_c_f08ts(sendbuf, recvbuf, count, datatype, op, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    type(*) :: recvbuf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Scan_init
  subroutine PMPI_Scan_init_f08ts(sendbuf, recvbuf, count, datatype, op, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Scan_init_c_f08ts(sendbuf, recvbuf, count, datatype, op, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Op), intent(in) :: op
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Scatter
  subroutine PMPI_Scatter_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, root, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*) :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Scatter_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, root, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*) :: recvbuf(..)
    integer(8), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Scatter_init
  subroutine PMPI_Scatter_init_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, root, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Scatter_init_c_f08ts(sendbuf, sendcount, sendtype, recvbuf, recvcount, recvtype, root, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Scatterv
  subroutine PMPI_Scatterv_f08ts(sendbuf, sendcounts, displs, sendtype, recvbuf, recvcount, recvtype, root, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcounts(*)
    integer, intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: sendtype
    type(*) :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Scatterv_c_f08ts(sendbuf, sendcounts, displs, sendtype, recvbuf, recvcount, recvtype, root, comm, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcounts(*)
    integer(8), intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: sendtype
    type(*) :: recvbuf(..)
    integer(8), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Scatterv_init
  subroutine PMPI_Scatterv_init_f08ts(sendbuf, sendcounts, displs, sendtype, recvbuf, recvcount, recvtype, root, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcounts(*)
    integer, intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Scatterv_init_c_f08ts(sendbuf, sendcounts, displs, sendtype, recvbuf, recvcount, recvtype, root, comm, info, request, ierror)
    import
    type(*), asynchronous, intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcounts(*)
    integer(8), intent(in) :: displs(*)
    type(MPI_Datatype), intent(in) :: sendtype
    type(*), asynchronous :: recvbuf(..)
    integer(8), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: root
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Info), intent(in) :: info
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Send
  subroutine PMPI_Send_f08ts(buf, count, datatype, dest, tag, comm, ierror)
    import
    type(*), intent(in) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Send_c_f08ts(buf, count, datatype, dest, tag, comm, ierror)
    import
    type(*), intent(in) :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Send_init
  subroutine PMPI_Send_init_f08ts(buf, count, datatype, dest, tag, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Send_init_c_f08ts(buf, count, datatype, dest, tag, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Sendrecv
  subroutine PMPI_Sendrecv_f08ts(sendbuf, sendcount, sendtype, dest, sendtag, recvbuf, recvcount, recvtype, source, recvtag, comm, status, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    integer, intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    integer, intent(in) :: dest
    integer, intent(in) :: sendtag
    type(*) :: recvbuf(..)
    integer, intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: source
    integer, intent(in) :: recvtag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Sendrecv_c_f08ts(sendbuf, sendcount, sendtype, dest, sendtag, recvbuf, recvcount, recvtype, source, recvtag, comm, status, ierror)
    import
    type(*), intent(in) :: sendbuf(..)
    integer(8), intent(in) :: sendcount
    type(MPI_Datatype), intent(in) :: sendtype
    integer, intent(in) :: dest
    integer, intent(in) :: sendtag
    type(*) :: recvbuf(..)
    integer(8), intent(in) :: recvcount
    type(MPI_Datatype), intent(in) :: recvtype
    integer, intent(in) :: source
    integer, intent(in) :: recvtag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Sendrecv_replace
  subroutine PMPI_Sendrecv_replace_f08ts(buf, count, datatype, dest, sendtag, source, recvtag, comm, status, ierror)
    import
    type(*) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: sendtag
    integer, intent(in) :: source
    integer, intent(in) :: recvtag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Sendrecv_replace_c_f08ts(buf, count, datatype, dest, sendtag, source, recvtag, comm, status, ierror)
    import
    type(*) :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: sendtag
    integer, intent(in) :: source
    integer, intent(in) :: recvtag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Session_attach_buffer
  subroutine PMPI_Session_attach_buffer_f08ts(session, buffer, size, ierror)
    import
    type(MPI_Session), intent(in) :: session
    type(*), asynchronous :: buffer(..)
    integer, intent(in) :: size
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Session_attach_buffer_c_f08ts(session, buffer, size, ierror)
    import
    type(MPI_Session), intent(in) :: session
    type(*), asynchronous :: buffer(..)
    integer(8), intent(in) :: size
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Session_call_errhandler
  subroutine PMPI_Session_call_errhandler_f08(session, errorcode, ierror)
    import
    type(MPI_Session), intent(in) :: session
    integer, intent(in) :: errorcode
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Session_create_errhandler
  subroutine PMPI_Session_create_errhandler_f08(session_errhandler_fn, errhandler, ierror)
    import
    procedure(MPI_Session_errhandler_function) :: session_errhandler_fn
    type(MPI_Errhandler) :: errhandler
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Session_detach_buffer
  subroutine PMPI_Session_detach_buffer_f08(session, buffer_addr, size, ierror)
    import
    type(MPI_Session), intent(in) :: session
    type(c_ptr) :: buffer_addr
    integer :: size
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Session_detach_buffer_c_f08(session, buffer_addr, size, ierror)
    import
    type(MPI_Session), intent(in) :: session
    type(c_ptr) :: buffer_addr
    integer(8) :: size
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Session_finalize
  subroutine PMPI_Session_finalize_f08(session, ierror)
    import
    type(MPI_Session) :: session
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Session_flush_buffer
  subroutine PMPI_Session_flush_buffer_f08(session, ierror)
    import
    type(MPI_Session), intent(in) :: session
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Session_get_errhandler
  subroutine PMPI_Session_get_errhandler_f08(session, errhandler, ierror)
    import
    type(MPI_Session), intent(in) :: session
    type(MPI_Errhandler) :: errhandler
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Session_get_info
  subroutine PMPI_Session_get_info_f08(session, info_used, ierror)
    import
    type(MPI_Session), intent(in) :: session
    type(MPI_Info) :: info_used
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Session_get_nth_pset
  subroutine PMPI_Session_get_nth_pset_f08(session, info, n, pset_len, pset_name, ierror)
    import
    type(MPI_Session), intent(in) :: session
    type(MPI_Info), intent(in) :: info
    integer, intent(in) :: n
    integer :: pset_len
    character(len=*) :: pset_name
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Session_get_num_psets
  subroutine PMPI_Session_get_num_psets_f08(session, info, npset_names, ierror)
    import
    type(MPI_Session), intent(in) :: session
    type(MPI_Info), intent(in) :: info
    integer :: npset_names
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Session_get_pset_info
  subroutine PMPI_Session_get_pset_info_f08(session, pset_name, info, ierror)
    import
    type(MPI_Session), intent(in) :: session
    character(len=*), intent(in) :: pset_name
    type(MPI_Info) :: info
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Session_iflush_buffer
  subroutine PMPI_Session_iflush_buffer_f08(session, request, ierror)
    import
    type(MPI_Session), intent(in) :: session
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Session_init
  subroutine PMPI_Session_init_f08(info, errhandler, session, ierror)
    import
    type(MPI_Info), intent(in) :: info
    type(MPI_Errhandler), intent(in) :: errhandler
    type(MPI_Session) :: session
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Session_set_errhandler
  subroutine PMPI_Session_set_errhandler_f08(session, errhandler, ierror)
    import
    type(MPI_Session), intent(in) :: session
    type(MPI_Errhandler), intent(in) :: errhandler
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Ssend
  subroutine PMPI_Ssend_f08ts(buf, count, datatype, dest, tag, comm, ierror)
    import
    type(*), intent(in) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Ssend_c_f08ts(buf, count, datatype, dest, tag, comm, ierror)
    import
    type(*), intent(in) :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Ssend_init
  subroutine PMPI_Ssend_init_f08ts(buf, count, datatype, dest, tag, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: buf(..)
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Ssend_init_c_f08ts(buf, count, datatype, dest, tag, comm, request, ierror)
    import
    type(*), asynchronous, intent(in) :: buf(..)
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: dest
    integer, intent(in) :: tag
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Start
  subroutine PMPI_Start_f08(request, ierror)
    import
    type(MPI_Request) :: request
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Startall
  subroutine PMPI_Startall_f08(count, array_of_requests, ierror)
    import
    integer, intent(in) :: count
    type(MPI_Request) :: array_of_requests(*)
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Status_get_error
  subroutine PMPI_Status_get_error_f08(status, error, ierror)
    import
    type(MPI_Status), intent(in) :: status
    integer :: error
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Status_get_source
  subroutine PMPI_Status_get_source_f08(status, source, ierror)
    import
    type(MPI_Status), intent(in) :: status
    integer :: source
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Status_get_tag
  subroutine PMPI_Status_get_tag_f08(status, tag, ierror)
    import
    type(MPI_Status), intent(in) :: status
    integer :: tag
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Status_set_cancelled
  subroutine PMPI_Status_set_cancelled_f08(status, flag, ierror)
    import
    type(MPI_Status) :: status
    logical, intent(in) :: flag
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Status_set_elements
  subroutine PMPI_Status_set_elements_f08(status, datatype, count, ierror)
    import
    type(MPI_Status) :: status
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: count
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Status_set_elements_c_f08(status, datatype, count, ierror)
    import
    type(MPI_Status) :: status
    type(MPI_Datatype), intent(in) :: datatype
    integer(8), intent(in) :: count
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Status_set_elements_x
  subroutine PMPI_Status_set_elements_x_f08(status, datatype, count, ierror)
    import
    type(MPI_Status) :: status
    type(MPI_Datatype), intent(in) :: datatype
    integer(8), intent(in) :: count
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Status_set_error
  subroutine PMPI_Status_set_error_f08(status, error, ierror)
    import
    type(MPI_Status) :: status
    integer, intent(in) :: error
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Status_set_source
  subroutine PMPI_Status_set_source_f08(status, source, ierror)
    import
    type(MPI_Status) :: status
    integer, intent(in) :: source
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Status_set_tag
  subroutine PMPI_Status_set_tag_f08(status, tag, ierror)
    import
    type(MPI_Status) :: status
    integer, intent(in) :: tag
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Test
  subroutine PMPI_Test_f08(request, flag, status, ierror)
    import
    type(MPI_Request) :: request
    logical :: flag
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Test_cancelled
  subroutine PMPI_Test_cancelled_f08(status, flag, ierror)
    import
    type(MPI_Status), intent(in) :: status
    logical :: flag
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Testall
  subroutine PMPI_Testall_f08(count, array_of_requests, flag, array_of_statuses, ierror)
    import
    integer, intent(in) :: count
    type(MPI_Request) :: array_of_requests(*)
    logical :: flag
    type(MPI_Status) :: array_of_statuses(*)
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Testany
  subroutine PMPI_Testany_f08(count, array_of_requests, index, flag, status, ierror)
    import
    integer, intent(in) :: count
    type(MPI_Request) :: array_of_requests(*)
    integer :: index
    logical :: flag
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Testsome
  subroutine PMPI_Testsome_f08(incount, array_of_requests, outcount, array_of_indices, array_of_statuses, ierror)
    import
    integer, intent(in) :: incount
    type(MPI_Request) :: array_of_requests(*)
    integer :: outcount
    integer :: array_of_indices(*)
    type(MPI_Status) :: array_of_statuses(*)
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Topo_test
  subroutine PMPI_Topo_test_f08(comm, status, ierror)
    import
    type(MPI_Comm), intent(in) :: comm
    integer :: status
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Type_commit
  subroutine PMPI_Type_commit_f08(datatype, ierror)
    import
    type(MPI_Datatype) :: datatype
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Type_contiguous
  subroutine PMPI_Type_contiguous_f08(count, oldtype, newtype, ierror)
    import
    integer, intent(in) :: count
    type(MPI_Datatype), intent(in) :: oldtype
    type(MPI_Datatype) :: newtype
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Type_contiguous_c_f08(count, oldtype, newtype, ierror)
    import
    integer(8), intent(in) :: count
    type(MPI_Datatype), intent(in) :: oldtype
    type(MPI_Datatype) :: newtype
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Type_create_darray
  subroutine PMPI_Type_create_darray_f08(size, rank, ndims, array_of_gsizes, array_of_distribs, array_of_dargs, array_of_psizes, order, oldtype, newtype, ierror)
    import
    integer, intent(in) :: size
    integer, intent(in) :: rank
    integer, intent(in) :: ndims
    integer, intent(in) :: array_of_gsizes(*)
    integer, intent(in) :: array_of_distribs(*)
    integer, intent(in) :: array_of_dargs(*)
    integer, intent(in) :: array_of_psizes(*)
    integer, intent(in) :: order
    type(MPI_Datatype), intent(in) :: oldtype
    type(MPI_Datatype) :: newtype
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Type_create_darray_c_f08(size, rank, ndims, array_of_gsizes, array_of_distribs, array_of_dargs, array_of_psizes, order, oldtype, newtype, ierror)
    import
    integer, intent(in) :: size
    integer, intent(in) :: rank
    integer, intent(in) :: ndims
    integer(8), intent(in) :: array_of_gsizes(*)
    integer, intent(in) :: array_of_distribs(*)
    integer, intent(in) :: array_of_dargs(*)
    integer, intent(in) :: array_of_psizes(*)
    integer, intent(in) :: order
    type(MPI_Datatype), intent(in) :: oldtype
    type(MPI_Datatype) :: newtype
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Type_create_f90_complex
  subroutine PMPI_Type_create_f90_complex_f08(p, r, newtype, ierror)
    import
    integer, intent(in) :: p
    integer, intent(in) :: r
    type(MPI_Datatype) :: newtype
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Type_create_f90_integer
  subroutine PMPI_Type_create_f90_integer_f08(r, newtype, ierror)
    import
    integer, intent(in) :: r
    type(MPI_Datatype) :: newtype
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Type_create_f90_real
  subroutine PMPI_Type_create_f90_real_f08(p, r, newtype, ierror)
    import
    integer, intent(in) :: p
    integer, intent(in) :: r
    type(MPI_Datatype) :: newtype
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Type_create_hindexed
  subroutine PMPI_Type_create_hindexed_f08(count, array_of_blocklengths, array_of_displacements, oldtype, newtype, ierror)
    import
    integer, intent(in) :: count
    integer, intent(in) :: array_of_blocklengths(*)
    integer(8), intent(in) :: array_of_displacements(*)
    type(MPI_Datatype), intent(in) :: oldtype
    type(MPI_Datatype) :: newtype
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Type_create_hindexed_c_f08(count, array_of_blocklengths, array_of_displacements, oldtype, newtype, ierror)
    import
    integer(8), intent(in) :: count
    integer(8), intent(in) :: array_of_blocklengths(*)
    integer(8), intent(in) :: array_of_displacements(*)
    type(MPI_Datatype), intent(in) :: oldtype
    type(MPI_Datatype) :: newtype
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Type_create_hindexed_block
  subroutine PMPI_Type_create_hindexed_block_f08(count, blocklength, array_of_displacements, oldtype, newtype, ierror)
    import
    integer, intent(in) :: count
    integer, intent(in) :: blocklength
    integer(8), intent(in) :: array_of_displacements(*)
    type(MPI_Datatype), intent(in) :: oldtype
    type(MPI_Datatype) :: newtype
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Type_create_hindexed_block_c_f08(count, blocklength, array_of_displacements, oldtype, newtype, ierror)
    import
    integer(8), intent(in) :: count
    integer(8), intent(in) :: blocklength
    integer(8), intent(in) :: array_of_displacements(*)
    type(MPI_Datatype), intent(in) :: oldtype
    type(MPI_Datatype) :: newtype
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Type_create_hvector
  subroutine PMPI_Type_create_hvector_f08(count, blocklength, stride, oldtype, newtype, ierror)
    import
    integer, intent(in) :: count
    integer, intent(in) :: blocklength
    integer(8), intent(in) :: stride
    type(MPI_Datatype), intent(in) :: oldtype
    type(MPI_Datatype) :: newtype
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Type_create_hvector_c_f08(count, blocklength, stride, oldtype, newtype, ierror)
    import
    integer(8), intent(in) :: count
    integer(8), intent(in) :: blocklength
    integer(8), intent(in) :: stride
    type(MPI_Datatype), intent(in) :: oldtype
    type(MPI_Datatype) :: newtype
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Type_create_indexed_block
  subroutine PMPI_Type_create_indexed_block_f08(count, blocklength, array_of_displacements, oldtype, newtype, ierror)
    import
    integer, intent(in) :: count
    integer, intent(in) :: blocklength
    integer, intent(in) :: array_of_displacements(*)
    type(MPI_Datatype), intent(in) :: oldtype
    type(MPI_Datatype) :: newtype
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Type_create_indexed_block_c_f08(count, blocklength, array_of_displacements, oldtype, newtype, ierror)
    import
    integer(8), intent(in) :: count
    integer(8), intent(in) :: blocklength
    integer(8), intent(in) :: array_of_displacements(*)
    type(MPI_Datatype), intent(in) :: oldtype
    type(MPI_Datatype) :: newtype
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Type_create_keyval
  subroutine PMPI_Type_create_keyval_f08(type_copy_attr_fn, type_delete_attr_fn, type_keyval, extra_state, ierror)
    import
    procedure(MPI_Type_copy_attr_function) :: type_copy_attr_fn
    procedure(MPI_Type_delete_attr_function) :: type_delete_attr_fn
    integer :: type_keyval
    integer(8), intent(in) :: extra_state
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Type_create_resized
  subroutine PMPI_Type_create_resized_f08(oldtype, lb, extent, newtype, ierror)
    import
    type(MPI_Datatype), intent(in) :: oldtype
    integer(8), intent(in) :: lb
    integer(8), intent(in) :: extent
    type(MPI_Datatype) :: newtype
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Type_create_struct
  subroutine PMPI_Type_create_struct_f08(count, array_of_blocklengths, array_of_displacements, array_of_types, newtype, ierror)
    import
    integer, intent(in) :: count
    integer, intent(in) :: array_of_blocklengths(*)
    integer(8), intent(in) :: array_of_displacements(*)
    type(MPI_Datatype), intent(in) :: array_of_types(*)
    type(MPI_Datatype) :: newtype
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Type_create_struct_c_f08(count, array_of_blocklengths, array_of_displacements, array_of_types, newtype, ierror)
    import
    integer(8), intent(in) :: count
    integer(8), intent(in) :: array_of_blocklengths(*)
    integer(8), intent(in) :: array_of_displacements(*)
    type(MPI_Datatype), intent(in) :: array_of_types(*)
    type(MPI_Datatype) :: newtype
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Type_create_subarray
  subroutine PMPI_Type_create_subarray_f08(ndims, array_of_sizes, array_of_subsizes, array_of_starts, order, oldtype, newtype, ierror)
    import
    integer, intent(in) :: ndims
    integer, intent(in) :: array_of_sizes(*)
    integer, intent(in) :: array_of_subsizes(*)
    integer, intent(in) :: array_of_starts(*)
    integer, intent(in) :: order
    type(MPI_Datatype), intent(in) :: oldtype
    type(MPI_Datatype) :: newtype
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Type_create_subarray_c_f08(ndims, array_of_sizes, array_of_subsizes, array_of_starts, order, oldtype, newtype, ierror)
    import
    integer, intent(in) :: ndims
    integer(8), intent(in) :: array_of_sizes(*)
    integer(8), intent(in) :: array_of_subsizes(*)
    integer(8), intent(in) :: array_of_starts(*)
    integer, intent(in) :: order
    type(MPI_Datatype), intent(in) :: oldtype
    type(MPI_Datatype) :: newtype
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Type_delete_attr
  subroutine PMPI_Type_delete_attr_f08(datatype, type_keyval, ierror)
    import
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: type_keyval
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Type_dup
  subroutine PMPI_Type_dup_f08(oldtype, newtype, ierror)
    import
    type(MPI_Datatype), intent(in) :: oldtype
    type(MPI_Datatype) :: newtype
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Type_free
  subroutine PMPI_Type_free_f08(datatype, ierror)
    import
    type(MPI_Datatype) :: datatype
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Type_free_keyval
  subroutine PMPI_Type_free_keyval_f08(type_keyval, ierror)
    import
    integer :: type_keyval
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Type_get_attr
  subroutine PMPI_Type_get_attr_f08(datatype, type_keyval, attribute_val, flag, ierror)
    import
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: type_keyval
    integer(8) :: attribute_val
    logical :: flag
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Type_get_contents
  subroutine PMPI_Type_get_contents_f08(datatype, max_integers, max_addresses, max_datatypes, array_of_integers, array_of_addresses, array_of_datatypes, ierror)
    import
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: max_integers
    integer, intent(in) :: max_addresses
    integer, intent(in) :: max_datatypes
    integer :: array_of_integers(*)
    integer(8) :: array_of_addresses(*)
    type(MPI_Datatype) :: array_of_datatypes(*)
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Type_get_contents_c_f08(datatype, max_integers, max_addresses, max_large_counts, max_datatypes, array_of_integers, array_of_addresses, array_of_large_counts, array_of_datatypes, ierror)
    import
    type(MPI_Datatype), intent(in) :: datatype
    integer(8), intent(in) :: max_integers
    integer(8), intent(in) :: max_addresses
    integer(8), intent(in) :: max_large_counts
    integer(8), intent(in) :: max_datatypes
    integer :: array_of_integers(*)
    integer(8) :: array_of_addresses(*)
    integer(8) :: array_of_large_counts(*)
    type(MPI_Datatype) :: array_of_datatypes(*)
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Type_get_envelope
  subroutine PMPI_Type_get_envelope_f08(datatype, num_integers, num_addresses, num_datatypes, combiner, ierror)
    import
    type(MPI_Datatype), intent(in) :: datatype
    integer :: num_integers
    integer :: num_addresses
    integer :: num_datatypes
    integer :: combiner
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Type_get_envelope_c_f08(datatype, num_integers, num_addresses, num_large_counts, num_datatypes, combiner, ierror)
    import
    type(MPI_Datatype), intent(in) :: datatype
    integer(8) :: num_integers
    integer(8) :: num_addresses
    integer(8) :: num_large_counts
    integer(8) :: num_datatypes
    integer :: combiner
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Type_get_extent
  subroutine PMPI_Type_get_extent_f08(datatype, lb, extent, ierror)
    import
    type(MPI_Datatype), intent(in) :: datatype
    integer(8) :: lb
    integer(8) :: extent
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Type_get_extent_x
  subroutine PMPI_Type_get_extent_x_f08(datatype, lb, extent, ierror)
    import
    type(MPI_Datatype), intent(in) :: datatype
    integer(8) :: lb
    integer(8) :: extent
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Type_get_name
  subroutine PMPI_Type_get_name_f08(datatype, type_name, resultlen, ierror)
    import
    type(MPI_Datatype), intent(in) :: datatype
    character(len=*) :: type_name
    integer :: resultlen
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Type_get_true_extent
  subroutine PMPI_Type_get_true_extent_f08(datatype, true_lb, true_extent, ierror)
    import
    type(MPI_Datatype), intent(in) :: datatype
    integer(8) :: true_lb
    integer(8) :: true_extent
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Type_get_true_extent_x
  subroutine PMPI_Type_get_true_extent_x_f08(datatype, true_lb, true_extent, ierror)
    import
    type(MPI_Datatype), intent(in) :: datatype
    integer(8) :: true_lb
    integer(8) :: true_extent
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Type_get_value_index
  subroutine PMPI_Type_get_value_index_f08(value_type, index_type, pair_type, ierror)
    import
    type(MPI_Datatype), intent(in) :: value_type
    type(MPI_Datatype), intent(in) :: index_type
    type(MPI_Datatype) :: pair_type
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Type_indexed
  subroutine PMPI_Type_indexed_f08(count, array_of_blocklengths, array_of_displacements, oldtype, newtype, ierror)
    import
    integer, intent(in) :: count
    integer, intent(in) :: array_of_blocklengths(*)
    integer, intent(in) :: array_of_displacements(*)
    type(MPI_Datatype), intent(in) :: oldtype
    type(MPI_Datatype) :: newtype
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Type_indexed_c_f08(count, array_of_blocklengths, array_of_displacements, oldtype, newtype, ierror)
    import
    integer(8), intent(in) :: count
    integer(8), intent(in) :: array_of_blocklengths(*)
    integer(8), intent(in) :: array_of_displacements(*)
    type(MPI_Datatype), intent(in) :: oldtype
    type(MPI_Datatype) :: newtype
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Type_match_size
  subroutine PMPI_Type_match_size_f08(typeclass, size, datatype, ierror)
    import
    integer, intent(in) :: typeclass
    integer, intent(in) :: size
    type(MPI_Datatype) :: datatype
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Type_set_attr
  subroutine PMPI_Type_set_attr_f08(datatype, type_keyval, attribute_val, ierror)
    import
    type(MPI_Datatype), intent(in) :: datatype
    integer, intent(in) :: type_keyval
    integer(8), intent(in) :: attribute_val
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Type_set_name
  subroutine PMPI_Type_set_name_f08(datatype, type_name, ierror)
    import
    type(MPI_Datatype), intent(in) :: datatype
    character(len=*), intent(in) :: type_name
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Type_size
  subroutine PMPI_Type_size_f08(datatype, size, ierror)
    import
    type(MPI_Datatype), intent(in) :: datatype
    integer :: size
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Type_size_c_f08(datatype, size, ierror)
    import
    type(MPI_Datatype), intent(in) :: datatype
    integer(8) :: size
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Type_size_x
  subroutine PMPI_Type_size_x_f08(datatype, size, ierror)
    import
    type(MPI_Datatype), intent(in) :: datatype
    integer(8) :: size
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Type_vector
  subroutine PMPI_Type_vector_f08(count, blocklength, stride, oldtype, newtype, ierror)
    import
    integer, intent(in) :: count
    integer, intent(in) :: blocklength
    integer, intent(in) :: stride
    type(MPI_Datatype), intent(in) :: oldtype
    type(MPI_Datatype) :: newtype
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Type_vector_c_f08(count, blocklength, stride, oldtype, newtype, ierror)
    import
    integer(8), intent(in) :: count
    integer(8), intent(in) :: blocklength
    integer(8), intent(in) :: stride
    type(MPI_Datatype), intent(in) :: oldtype
    type(MPI_Datatype) :: newtype
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Unpack
  subroutine PMPI_Unpack_f08ts(inbuf, insize, position, outbuf, outcount, datatype, comm, ierror)
    import
    type(*), intent(in) :: inbuf(..)
    integer, intent(in) :: insize
    integer :: position
    type(*) :: outbuf(..)
    integer, intent(in) :: outcount
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Unpack_c_f08ts(inbuf, insize, position, outbuf, outcount, datatype, comm, ierror)
    import
    type(*), intent(in) :: inbuf(..)
    integer(8), intent(in) :: insize
    integer(8) :: position
    type(*) :: outbuf(..)
    integer(8), intent(in) :: outcount
    type(MPI_Datatype), intent(in) :: datatype
    type(MPI_Comm), intent(in) :: comm
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Unpack_external
  subroutine PMPI_Unpack_external_f08ts(datarep, inbuf, insize, position, outbuf, outcount, datatype, ierror)
    import
    character(len=*), intent(in) :: datarep
    type(*), intent(in) :: inbuf(..)
    integer(8), intent(in) :: insize
    integer(8) :: position
    type(*) :: outbuf(..)
    integer, intent(in) :: outcount
    type(MPI_Datatype), intent(in) :: datatype
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Unpack_external_c_f08ts(datarep, inbuf, insize, position, outbuf, outcount, datatype, ierror)
    import
    character(len=*), intent(in) :: datarep
    type(*), intent(in) :: inbuf(..)
    integer(8), intent(in) :: insize
    integer(8) :: position
    type(*) :: outbuf(..)
    integer(8), intent(in) :: outcount
    type(MPI_Datatype), intent(in) :: datatype
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Unpublish_name
  subroutine PMPI_Unpublish_name_f08(service_name, info, port_name, ierror)
    import
    character(len=*), intent(in) :: service_name
    type(MPI_Info), intent(in) :: info
    character(len=*), intent(in) :: port_name
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Wait
  subroutine PMPI_Wait_f08(request, status, ierror)
    import
    type(MPI_Request) :: request
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Waitall
  subroutine PMPI_Waitall_f08(count, array_of_requests, array_of_statuses, ierror)
    import
    integer, intent(in) :: count
    type(MPI_Request) :: array_of_requests(*)
    type(MPI_Status) :: array_of_statuses(*)
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Waitany
  subroutine PMPI_Waitany_f08(count, array_of_requests, index, status, ierror)
    import
    integer, intent(in) :: count
    type(MPI_Request) :: array_of_requests(*)
    integer :: index
    type(MPI_Status) :: status
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Waitsome
  subroutine PMPI_Waitsome_f08(incount, array_of_requests, outcount, array_of_indices, array_of_statuses, ierror)
    import
    integer, intent(in) :: incount
    type(MPI_Request) :: array_of_requests(*)
    integer :: outcount
    integer :: array_of_indices(*)
    type(MPI_Status) :: array_of_statuses(*)
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Win_allocate
  subroutine PMPI_Win_allocate_f08(size, disp_unit, info, comm, baseptr, win, ierror)
    import
    integer(8), intent(in) :: size
    integer, intent(in) :: disp_unit
    type(MPI_Info), intent(in) :: info
    type(MPI_Comm), intent(in) :: comm
    type(c_ptr) :: baseptr
    type(MPI_Win) :: win
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Win_allocate_c_f08(size, disp_unit, info, comm, baseptr, win, ierror)
    import
    integer(8), intent(in) :: size
    integer(8), intent(in) :: disp_unit
    type(MPI_Info), intent(in) :: info
    type(MPI_Comm), intent(in) :: comm
    type(c_ptr) :: baseptr
    type(MPI_Win) :: win
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Win_allocate_shared
  subroutine PMPI_Win_allocate_shared_f08(size, disp_unit, info, comm, baseptr, win, ierror)
    import
    integer(8), intent(in) :: size
    integer, intent(in) :: disp_unit
    type(MPI_Info), intent(in) :: info
    type(MPI_Comm), intent(in) :: comm
    type(c_ptr) :: baseptr
    type(MPI_Win) :: win
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Win_allocate_shared_c_f08(size, disp_unit, info, comm, baseptr, win, ierror)
    import
    integer(8), intent(in) :: size
    integer(8), intent(in) :: disp_unit
    type(MPI_Info), intent(in) :: info
    type(MPI_Comm), intent(in) :: comm
    type(c_ptr) :: baseptr
    type(MPI_Win) :: win
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Win_attach
  subroutine PMPI_Win_attach_f08ts(win, base, size, ierror)
    import
    type(MPI_Win), intent(in) :: win
    type(*), asynchronous :: base(..)
    integer(8), intent(in) :: size
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Win_call_errhandler
  subroutine PMPI_Win_call_errhandler_f08(win, errorcode, ierror)
    import
    type(MPI_Win), intent(in) :: win
    integer, intent(in) :: errorcode
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Win_complete
  subroutine PMPI_Win_complete_f08(win, ierror)
    import
    type(MPI_Win), intent(in) :: win
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Win_create
  subroutine PMPI_Win_create_f08ts(base, size, disp_unit, info, comm, win, ierror)
    import
    type(*), asynchronous :: base(..)
    integer(8), intent(in) :: size
    integer, intent(in) :: disp_unit
    type(MPI_Info), intent(in) :: info
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Win) :: win
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Win_create_c_f08ts(base, size, disp_unit, info, comm, win, ierror)
    import
    type(*), asynchronous :: base(..)
    integer(8), intent(in) :: size
    integer(8), intent(in) :: disp_unit
    type(MPI_Info), intent(in) :: info
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Win) :: win
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Win_create_dynamic
  subroutine PMPI_Win_create_dynamic_f08(info, comm, win, ierror)
    import
    type(MPI_Info), intent(in) :: info
    type(MPI_Comm), intent(in) :: comm
    type(MPI_Win) :: win
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Win_create_errhandler
  subroutine PMPI_Win_create_errhandler_f08(win_errhandler_fn, errhandler, ierror)
    import
    procedure(MPI_Win_errhandler_function) :: win_errhandler_fn
    type(MPI_Errhandler) :: errhandler
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Win_create_keyval
  subroutine PMPI_Win_create_keyval_f08(win_copy_attr_fn, win_delete_attr_fn, win_keyval, extra_state, ierror)
    import
    procedure(MPI_Win_copy_attr_function) :: win_copy_attr_fn
    procedure(MPI_Win_delete_attr_function) :: win_delete_attr_fn
    integer :: win_keyval
    integer(8), intent(in) :: extra_state
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Win_delete_attr
  subroutine PMPI_Win_delete_attr_f08(win, win_keyval, ierror)
    import
    type(MPI_Win), intent(in) :: win
    integer, intent(in) :: win_keyval
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Win_detach
  subroutine PMPI_Win_detach_f08ts(win, base, ierror)
    import
    type(MPI_Win), intent(in) :: win
    type(*), asynchronous, intent(in) :: base(..)
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Win_fence
  subroutine PMPI_Win_fence_f08(assert, win, ierror)
    import
    integer, intent(in) :: assert
    type(MPI_Win), intent(in) :: win
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Win_flush
  subroutine PMPI_Win_flush_f08(rank, win, ierror)
    import
    integer, intent(in) :: rank
    type(MPI_Win), intent(in) :: win
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Win_flush_all
  subroutine PMPI_Win_flush_all_f08(win, ierror)
    import
    type(MPI_Win), intent(in) :: win
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Win_flush_local
  subroutine PMPI_Win_flush_local_f08(rank, win, ierror)
    import
    integer, intent(in) :: rank
    type(MPI_Win), intent(in) :: win
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Win_flush_local_all
  subroutine PMPI_Win_flush_local_all_f08(win, ierror)
    import
    type(MPI_Win), intent(in) :: win
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Win_free
  subroutine PMPI_Win_free_f08(win, ierror)
    import
    type(MPI_Win) :: win
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Win_free_keyval
  subroutine PMPI_Win_free_keyval_f08(win_keyval, ierror)
    import
    integer :: win_keyval
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Win_get_attr
  subroutine PMPI_Win_get_attr_f08(win, win_keyval, attribute_val, flag, ierror)
    import
    type(MPI_Win), intent(in) :: win
    integer, intent(in) :: win_keyval
    integer(8) :: attribute_val
    logical :: flag
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Win_get_errhandler
  subroutine PMPI_Win_get_errhandler_f08(win, errhandler, ierror)
    import
    type(MPI_Win), intent(in) :: win
    type(MPI_Errhandler) :: errhandler
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Win_get_group
  subroutine PMPI_Win_get_group_f08(win, group, ierror)
    import
    type(MPI_Win), intent(in) :: win
    type(MPI_Group) :: group
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Win_get_info
  subroutine PMPI_Win_get_info_f08(win, info_used, ierror)
    import
    type(MPI_Win), intent(in) :: win
    type(MPI_Info) :: info_used
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Win_get_name
  subroutine PMPI_Win_get_name_f08(win, win_name, resultlen, ierror)
    import
    type(MPI_Win), intent(in) :: win
    character(len=*) :: win_name
    integer :: resultlen
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Win_lock
  subroutine PMPI_Win_lock_f08(lock_type, rank, assert, win, ierror)
    import
    integer, intent(in) :: lock_type
    integer, intent(in) :: rank
    integer, intent(in) :: assert
    type(MPI_Win), intent(in) :: win
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Win_lock_all
  subroutine PMPI_Win_lock_all_f08(assert, win, ierror)
    import
    integer, intent(in) :: assert
    type(MPI_Win), intent(in) :: win
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Win_post
  subroutine PMPI_Win_post_f08(group, assert, win, ierror)
    import
    type(MPI_Group), intent(in) :: group
    integer, intent(in) :: assert
    type(MPI_Win), intent(in) :: win
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Win_set_attr
  subroutine PMPI_Win_set_attr_f08(win, win_keyval, attribute_val, ierror)
    import
    type(MPI_Win), intent(in) :: win
    integer, intent(in) :: win_keyval
    integer(8), intent(in) :: attribute_val
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Win_set_errhandler
  subroutine PMPI_Win_set_errhandler_f08(win, errhandler, ierror)
    import
    type(MPI_Win), intent(in) :: win
    type(MPI_Errhandler), intent(in) :: errhandler
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Win_set_info
  subroutine PMPI_Win_set_info_f08(win, info, ierror)
    import
    type(MPI_Win), intent(in) :: win
    type(MPI_Info), intent(in) :: info
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Win_set_name
  subroutine PMPI_Win_set_name_f08(win, win_name, ierror)
    import
    type(MPI_Win), intent(in) :: win
    character(len=*), intent(in) :: win_name
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Win_shared_query
  subroutine PMPI_Win_shared_query_f08(win, rank, size, disp_unit, baseptr, ierror)
    import
    type(MPI_Win), intent(in) :: win
    integer, intent(in) :: rank
    integer(8) :: size
    integer :: disp_unit
    type(c_ptr) :: baseptr
    integer, optional :: ierror
  end subroutine
  subroutine PMPI_Win_shared_query_c_f08(win, rank, size, disp_unit, baseptr, ierror)
    import
    type(MPI_Win), intent(in) :: win
    integer, intent(in) :: rank
    integer(8) :: size
    integer(8) :: disp_unit
    type(c_ptr) :: baseptr
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Win_start
  subroutine PMPI_Win_start_f08(group, assert, win, ierror)
    import
    type(MPI_Group), intent(in) :: group
    integer, intent(in) :: assert
    type(MPI_Win), intent(in) :: win
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Win_sync
  subroutine PMPI_Win_sync_f08(win, ierror)
    import
    type(MPI_Win), intent(in) :: win
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Win_test
  subroutine PMPI_Win_test_f08(win, flag, ierror)
    import
    type(MPI_Win), intent(in) :: win
    logical :: flag
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Win_unlock
  subroutine PMPI_Win_unlock_f08(rank, win, ierror)
    import
    integer, intent(in) :: rank
    type(MPI_Win), intent(in) :: win
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Win_unlock_all
  subroutine PMPI_Win_unlock_all_f08(win, ierror)
    import
    type(MPI_Win), intent(in) :: win
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Win_wait
  subroutine PMPI_Win_wait_f08(win, ierror)
    import
    type(MPI_Win), intent(in) :: win
    integer, optional :: ierror
  end subroutine
end interface
interface PMPI_Wtick
  real(8) function PMPI_Wtick_f08()
    import
  end function
end interface
interface PMPI_Wtime
  real(8) function PMPI_Wtime_f08()
    import
  end function
end interface

  interface MPI_F_sync_reg
    subroutine MPI_F_sync_reg_f08ts(buf)
      type(*), asynchronous :: buf(..)
    end subroutine
  end interface
end module
