#pragma once

#include "core/exchange/format.h"

namespace stirrup {

/// A sheet for each condition table. It finds those at the top of a folder, and `importTable` reads one.
extern const Format sheetFormat;

/// By its extension.
bool isSheet(const std::filesystem::path& file);
bool isWorkbook(const std::filesystem::path& file);

/// An .xlsx file for each table. If a table has errors, it gives those instead.
Export exportWorkbooks(const Project& project);

/// The sheet of one table, which must have no errors. Without a file's name it is a CSV, named after the table.
Export exportSheet(const Asset& table, const std::string& fileName = {});

} // namespace stirrup
