#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

#include "run/row.hpp"

namespace medoidlab {

/// Input that cannot be used. The message is for the user: it names the cause and the way out, and counts rows from 1.
struct Refusal : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct Cancelled : std::exception {};

/// Something that the user should know about a result. The code is for programs.
struct Note {
  std::string code;
  std::string text;
};

/// "12,345".
std::string grouped(std::int64_t number);

/// "1 row", "12,345 rows".
std::string counted(std::int64_t count, const std::string& noun);

/// "row 3", "rows 3, 7 and 9", "rows 1, 2, 3, 4, 5 and 20 more": as users count them.
std::string named_rows(RowSpan rows);

/// `the column "a"`, `the columns "a", "b"`; a long list is cut short.
std::string named_columns(const std::vector<std::string>& names);

/// A name in double quotes.
std::string in_quotes(const std::string& name);

}  // namespace medoidlab
