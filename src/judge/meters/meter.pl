# Runs a command and reports what the kernel counted for it, which Node cannot ask for.
#
#   perl meter.pl GETRUSAGE GETRLIMIT SETRLIMIT PRCTL REPORT COMMAND...
#
# The first four are the numbers of those system calls; PRCTL is 0 where there is none. The file
# REPORT gets the wait status, the CPU time in microseconds and the peak resident size. SIGTERM ends
# the command. Perl serves because nearly every Unix has it, and it starts quickly and small.
use v5.14;

my ($getrusage, $getrlimit, $setrlimit, $prctl, $report, @command) = @ARGV;
my ($SIGTERM, $PR_SET_PDEATHSIG, $PR_SET_CHILD_SUBREAPER, $RUSAGE_CHILDREN) = (15, 1, 36, -1);
my ($RLIMIT_STACK, $STACK_BYTES) = (3, 64 << 20);

my $program;
$SIG{TERM} = sub { $program ? kill('KILL', -$program, $program) : exit 1 };
if ($prctl) {
    # Get a signal on the judge's death, however sudden, and adopt every process that the command orphans.
    syscall(0 + $prctl, $PR_SET_PDEATHSIG, $SIGTERM, 0, 0, 0);
    syscall(0 + $prctl, $PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0);
}

$program = fork // die "cannot fork: $!\n";
if ($program == 0) {
    setpgrp;
    deepen_stack();
    exec { $command[0] } @command;
    say STDERR "cannot run $command[0]: $!";
    exit 127;
}

waitpid $program, 0;
my $status = $?;
kill 'KILL', -$program;
while (my @orphans = children()) {
    kill 'KILL', @orphans;
    waitpid $_, 0 for @orphans;
}

# struct rusage opens with two struct timeval, then ru_maxrss.
my $usage = "\0" x 256;
syscall(0 + $getrusage, $RUSAGE_CHILDREN, $usage);
my ($user, $user_micro, $system, $system_micro, $peak) = unpack 'q l x4 q l x4 q', $usage;
open my $file, '>', $report or die "cannot write $report: $!\n";
say $file join ' ', $status, ($user + $system) * 1_000_000 + $user_micro + $system_micro, $peak;

# Contests allow far deeper recursion than the 8 MiB that a shell hands down.
sub deepen_stack {
    my $limits = "\0" x 16;
    syscall(0 + $getrlimit, $RLIMIT_STACK, $limits) == 0 or return;
    my (undef, $most) = unpack 'Q Q', $limits;
    $limits = pack 'Q Q', $most < $STACK_BYTES ? $most : $STACK_BYTES, $most;
    syscall(0 + $setrlimit, $RLIMIT_STACK, $limits);
}

sub children {
    open my $list, '<', "/proc/$$/task/$$/children" or return;
    return split ' ', <$list> // '';
}
