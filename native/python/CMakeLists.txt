add_folder(syntax HEADER_SET core_headers USES core_jobs)
