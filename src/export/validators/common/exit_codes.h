// A judge takes any exit code but these two for a fault of the validator.
constexpr int ACCEPTED = 42;
constexpr int REJECTED = 43;
